// CI compiles this beside a site's grid-puzzle.d.ts. It is never run.
import type {GridPuzzleElement, PuzzleMessage} from "./grid-puzzle.js";

const element: GridPuzzleElement = document.createElement("grid-puzzle");
element.puzzle = "daily";
element.hints = !element.hints;
element.menu = false;
element.save = document.querySelector("grid-puzzle")?.save ?? null;

document.addEventListener("puzzle-end", ({detail}) => {
  const facts: ["won" | "lost", string, string, number, number, boolean] =
    [detail.result, detail.id, detail.save, detail.millis, detail.hints, detail.sawSolution];
  console.log(facts);
});
window.addEventListener("puzzle-change", event => event.detail.save.length);
element.addEventListener("click", event => event.clientX);

addEventListener("message", ({data}: MessageEvent<PuzzleMessage>) => {
  if (data.type == "puzzle-height") console.log(data.detail.height.toFixed());
  if (data.type == "puzzle-end") console.log(data.detail.millis.toFixed());
});

// @ts-expect-error A switch is a boolean.
element.hints = "no";
// @ts-expect-error There is no such theme.
element.theme = "pink";
// @ts-expect-error Only some events have a save.
element.addEventListener("puzzle-start", event => event.detail.save);
// @ts-expect-error An error may have no puzzle.
element.addEventListener("puzzle-error", event => event.detail.id.length);
