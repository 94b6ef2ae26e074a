/** What every event tells. */
export interface PuzzleDetail {
  /** The puzzle's id, as the `puzzle` attribute and the Java library read it. */
  readonly id: string;
  /** The day of a daily trail, such as "2026-12-25"; otherwise null. */
  readonly date: string | null;
}

export interface PuzzleReadyDetail extends PuzzleDetail {
  /** How a game ended that was already over when it was shown; otherwise null. */
  readonly result: "won" | "lost" | null;
}

export interface PuzzleChangeDetail extends PuzzleDetail {
  /** The game as text. A server checks it with `Verifier.isWin`, and the `save` property takes it. */
  readonly save: string;
}

export interface PuzzleEndDetail extends PuzzleChangeDetail {
  readonly result: "won" | "lost";
  /** The time played, in milliseconds. */
  readonly millis: number;
  /** The count of hints that the player took. */
  readonly hints: number;
  readonly sawSolution: boolean;
  /** This is a second try at a deal of Micro Sudoku, so the player knew its numbers. */
  readonly replay: boolean;
}

export interface PuzzleErrorDetail {
  /** The puzzle that is still shown, or null if none is. */
  readonly id: string | null;
  readonly date: string | null;
  /** The attribute at fault, or null if the cause is another. */
  readonly attribute: string | null;
  /** A sentence for people. Its wording may change. */
  readonly message: string;
}

export interface PuzzleEventMap {
  /** A puzzle is shown, and can be played. */
  "puzzle-ready": CustomEvent<PuzzleReadyDetail>;
  /** The player has first acted on it, and its clock runs. */
  "puzzle-start": CustomEvent<PuzzleDetail>;
  /** The player has changed the game, by a move, a pencil mark or a hint. */
  "puzzle-change": CustomEvent<PuzzleChangeDetail>;
  /** The player has won or lost. */
  "puzzle-end": CustomEvent<PuzzleEndDetail>;
  /** An attribute or a save cannot be used, or the game could not start. */
  "puzzle-error": CustomEvent<PuzzleErrorDetail>;
}

/** The `data` of a message from a frame that shows embed.html or index.html. */
export type PuzzleMessage =
  | { [Type in keyof PuzzleEventMap]: { type: Type; detail: PuzzleEventMap[Type]["detail"] } }[keyof PuzzleEventMap]
  | { type: "puzzle-height"; detail: { readonly height: number } };

/**
 * The `<grid-puzzle>` element. Each property here but `save` mirrors an attribute, which null removes.
 * A boolean is true for "on" or a missing attribute, and false for "off".
 * The standard `lang` takes "en", "de" or "es".
 */
export interface GridPuzzleElement extends HTMLElement {
  /** The id of a trail or deal, "daily", or a day's trail such as "daily:2026-12-25". */
  puzzle: string | null;
  /** Without it, the element follows the `color-scheme` of the page round it. */
  theme: "light" | "dark" | "auto" | null;
  /** The address that Share gives. Without it, that is the address of the page. */
  shareUrl: string | null;
  hints: boolean;
  solution: boolean;
  menu: boolean;
  storage: boolean;
  /** The game in play as text, or null while there is none. Setting null changes nothing. */
  save: string | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "grid-puzzle": GridPuzzleElement;
  }
  // The events bubble, so any element, the document and the window can listen.
  interface GlobalEventHandlersEventMap extends PuzzleEventMap {}
}
