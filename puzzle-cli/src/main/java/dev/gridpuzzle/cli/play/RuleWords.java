package dev.gridpuzzle.cli.play;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.TrailPuzzle;

/** A trail's rule, as both terminal games tell it. */
public final class RuleWords {
  private RuleWords() {}

  /** Returns a sentence to follow a colon, and another if there are clues. */
  public static String of(TrailPuzzle puzzle, Notation notation) {
    String touching =
        switch (puzzle.variant()) {
          case EDGES, HIDOKU -> "horizontally, vertically or diagonally";
          case NUMBRIX -> "horizontally or vertically, but not diagonally";
          case HEX -> "beside it or half a cell to either side in the row above or below";
        };
    return "fill the board with %s to %s so that each %s touches the next, %s.%s"
        .formatted(
            notation.write(1),
            notation.write(puzzle.lastNumber()),
            notation == Notation.LETTERS ? "letter" : "number",
            touching,
            puzzle.hasClues()
                ? " A clue on the border lies in its row or column, or from a corner on its diagonal."
                : "");
  }
}
