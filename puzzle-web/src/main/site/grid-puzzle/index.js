import {tellParent} from "./parent.js?v=%%version%%";

document.getElementById("no-script").hidden = true;
try {
  const {start} = await import("./game.js?v=%%version%%");
  await start(tellParent);
} catch (failed) {
  document.getElementById("no-script").hidden = false;
  console.error(failed);
}
// An insecure address or a sandboxed frame has no service worker, and the game needs none.
try {
  await navigator.serviceWorker.register("service-worker.js");
} catch (unavailable) {
  console.info("The game will not work offline.", unavailable);
}
