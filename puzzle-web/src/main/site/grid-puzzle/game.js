{{runtime.js}}
{{loader.js}}
const address = new URL("..", import.meta.url).href;
const site = {title: "%%title.js%%", language: "%%language%%", series: "%%series%%", address};
const loading = load("{{game.wasm}}", () => new Worker(`${address}grid-puzzle/worker.js?v=%%version%%`));

export const start = send => startPage(loading, site, send);

const styles = new CSSStyleSheet();
styles.replaceSync(`{{element-styles}}`);

// Fills an element's shadow root, and returns the controls of its game.
export async function embed(element, send) {
  const {game, background} = await (await loading).launch();
  const top = element.shadowRoot.getElementById("top");
  element.shadowRoot.adoptedStyleSheets = [...element.shadowRoot.adoptedStyleSheets, styles];
  top.innerHTML = `{{element.html}}`;
  return game.embed(element, top, site, background, send);
}
