// The <grid-puzzle> element. This shell takes its room at once, and then loads the game.
const switches = ["hints", "solution", "menu", "storage"];
const attributes = ["puzzle", "theme", "share-url", ...switches];
const propertyOf = attribute => attribute.replace("-u", "U");
const sorry = {
  en: "The puzzle could not start. It needs a connection, and a browser from mid-2025 or later.",
  de: "Das Rätsel konnte nicht starten. Es braucht eine Verbindung und einen Browser von Mitte 2025 oder später.",
  es: "El juego no ha podido empezar. Necesita conexión y un navegador de mediados de 2025 o posterior."
};
const room = new CSSStyleSheet();
room.replaceSync(`{{room.css}}`);

class GridPuzzleElement extends HTMLElement {
  static observedAttributes = [...attributes, "lang"];

  #top = Object.assign(document.createElement("div"), {id: "top", tabIndex: -1});
  #starting;
  #game;
  // A save that was set, until the game has taken it.
  #save;

  constructor() {
    super();
    const frame = Object.assign(document.createElement("div"), {id: "grid-puzzle-room"});
    frame.append(this.#top);
    this.attachShadow({mode: "open"}).append(frame);
    this.shadowRoot.adoptedStyleSheets = [room];
  }

  get save() {
    return this.#save ?? this.#game?.save() ?? null;
  }

  set save(text) {
    this.#save = text ? String(text) : undefined;
    this.#update();
  }

  connectedCallback() {
    // A property that was set before this class came would hide the class's own.
    for (const name of [...attributes.map(propertyOf), "save"].filter(name => Object.hasOwn(this, name))) {
      const value = this[name];
      delete this[name];
      this[name] = value;
    }
    this.#starting ??= this.#start();
    this.#update();
  }

  disconnectedCallback() {
    this.#update();
  }

  attributeChangedCallback() {
    this.#update();
  }

  async #start() {
    try {
      const {embed} = await import("./grid-puzzle/game.js?v=%%version%%");
      this.#game = await embed(this, (type, detail) => this.#send(type, detail));
    } catch (failed) {
      const language = this.closest("[lang]")?.lang || "%%language%%" || navigator.language;
      this.#top.className = "sorry";
      this.#top.textContent = sorry[language.slice(0, 2)] ?? sorry.en;
      this.#send("puzzle-error", {id: null, date: null, attribute: null, message: `${this.#top.textContent} (${failed})`});
      console.error(failed);
    }
  }

  // It waits at least until the host's script has ended, so the game takes all of its changes as one.
  async #update() {
    await this.#starting;
    if (!this.#game) return;
    this.#game.update();
    const save = this.#save;
    if (save === undefined || !this.isConnected) return;
    this.#save = undefined;
    this.#game.load(save);
  }

  #send(type, detail) {
    queueMicrotask(() => this.dispatchEvent(new CustomEvent(type, {detail, bubbles: true, composed: true})));
  }
}

for (const attribute of attributes) {
  Object.defineProperty(GridPuzzleElement.prototype, propertyOf(attribute), {
    get() {
      const value = this.getAttribute(attribute);
      return switches.includes(attribute) ? /^\s*(on)?\s*$/i.test(value ?? "") : value;
    },
    set(value) {
      if (value == null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value === true ? "on" : value === false ? "off" : value);
    }
  });
}

if (customElements.get("grid-puzzle")) console.warn(`<grid-puzzle> is already defined, so ${import.meta.url} is not used.`);
else customElements.define("grid-puzzle", GridPuzzleElement);
