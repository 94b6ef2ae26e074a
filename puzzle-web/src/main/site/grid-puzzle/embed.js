// Gives the element the attributes that the address names, and passes on its events and its height.
import "../grid-puzzle.js?v=%%version%%";
import {tellParent} from "./parent.js?v=%%version%%";

const element = document.querySelector("grid-puzzle");
const wanted = new URLSearchParams(location.search);
const known = element.constructor.observedAttributes;
for (const [name, value] of wanted) {
  if (known.includes(name)) element.setAttribute(name, value);
  // It is no error, since other sites add parameters of their own to shared links.
  else console.warn(`embed.html ignores "${name}". It takes: ${known.join(", ")}`);
}
for (const type of ["ready", "start", "change", "end", "error"]) {
  element.addEventListener(`puzzle-${type}`, event => tellParent(event.type, event.detail));
}
const tellHeight = () => tellParent("puzzle-height", {height: Math.ceil(element.getBoundingClientRect().height)});
new ResizeObserver(tellHeight).observe(element);
// The parent may have begun to listen only after the first height was sent.
element.addEventListener("puzzle-ready", tellHeight);
