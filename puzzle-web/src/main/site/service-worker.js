// Keeps the app for use offline. It answers only for the files below, and never touches stored games.
const version = "?v=%%version%%";
const page = new URL("index.html", location).href;
const parts = ["index.js", "parent.js", "game.js", "worker.js", "page.css"].map(name => name + version)
  .concat("manifest.json", "icon.svg", "icon-192.png", "icon-512.png")
  .map(name => new URL(`grid-puzzle/${name}`, location).href);
// Other sites on this host have caches too.
const family = `grid-puzzle ${registration.scope} `;
const cache = () => caches.open(family + version);

async function install() {
  await (await cache()).addAll([page, ...parts].map(url => new Request(url, {cache: "no-cache"})));
  await skipWaiting();
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name != family + version) await caches.delete(name);
  }
}

// The page comes from the host if that answers in time, so a new version shows at the next visit.
async function freshPage(request) {
  const kept = await (await cache()).match(page);
  if (!kept) return fetch(request);
  const late = new Promise(done => setTimeout(done, 3000));
  const fresh = await Promise.race([fetch(request, {cache: "no-cache"}).catch(() => null), late]);
  // A host may have redirected the kept page, and a browser opens such an answer only as a copy.
  return fresh && fresh.status < 500 ? fresh : new Response(kept.body, kept);
}

async function part(request) {
  return await (await cache()).match(request.url) ?? fetch(request);
}

addEventListener("install", event => event.waitUntil(install()));
addEventListener("activate", event => event.waitUntil(dropOlderVersions()));
addEventListener("fetch", event => {
  const {url, method} = event.request;
  if (method != "GET") return;
  if ([page, registration.scope].includes(url.split(/[?#]/)[0])) event.respondWith(freshPage(event.request));
  else if (parts.includes(url)) event.respondWith(part(event.request));
});
