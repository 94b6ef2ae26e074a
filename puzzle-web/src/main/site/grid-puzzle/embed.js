// Gives the element the attributes that the address names, and passes on its events and its height.
import "../grid-puzzle.js?v=%%version%%";
import {tellParent} from "./parent.js?v=%%version%%";

const element = document.querySelector("grid-puzzle");
const wanted = new URLSearchParams(location.search);
for (const name of element.constructor.observedAttributes) {
  if (wanted.has(name)) element.setAttribute(name, wanted.get(name));
}
for (const type of ["ready", "start", "change", "end", "error"]) {
  element.addEventListener(`puzzle-${type}`, event => tellParent(event.type, event.detail));
}
const tellHeight = () => tellParent("puzzle-height", {height: Math.ceil(element.getBoundingClientRect().height)});
new ResizeObserver(tellHeight).observe(element);
// The parent may have begun to listen only after the first height was sent.
element.addEventListener("puzzle-ready", tellHeight);
