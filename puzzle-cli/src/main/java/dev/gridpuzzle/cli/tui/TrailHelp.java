package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.play.RuleWords;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import java.util.List;

/** What the full screen says of a trail's rules and keys. */
record TrailHelp(TrailPuzzle puzzle, Notation notation) {
  /** The rule is told at the start, except for the classic game on a small square. */
  List<String> opening() {
    return puzzle.isSmallSquare() ? List.of() : List.of(rule());
  }

  private String rule() {
    return puzzle.variant().in(Language.english()) + ": " + RuleWords.of(puzzle, notation);
  }

  /** The skewed rows of hexagons end in holes too, but those are not drawn. */
  private boolean showsHoles() {
    return puzzle.variant() == Variant.HEX
        ? !Tiling.of(puzzle).innerHoles().isEmpty()
        : puzzle.givens().hasHoles();
  }

  List<String> legend() {
    return List.of(
        "Arrows move  %s place  Space/click choose, extend  x erase  m marks%s"
            .formatted(
                notation == Notation.LETTERS ? "Shift+letter" : "0-9",
                puzzle.isSmallSquare() || notation == Notation.LETTERS ? "" : "  l line"),
        "u undo  r redo  h hint  c check  v solution  s save  ? help  q quit");
  }

  List<String> pages() {
    boolean clues = puzzle.hasClues();
    return List.of(
        rule(),
        "",
        (clues
                ? "Space or a click on a clue chooses it; on a placed entry, the next along the path."
                : "Space or a click on a placed entry chooses the next along the path.")
            + " Then Space or a click on a cell marked (.) places it. - turns the path round, and"
            + " Esc lets go. g goes to the placed entries that the chosen one lies between.",
        "",
        "m switches between numbers and pencil marks, and f marks every open cell.",
        "",
        "l begins a line, as a note of where the path goes. On a touching cell, l draws it that far,"
            + " or rubs it out. Esc ends it, and n numbers the lines.",
        "",
        "h gives a hint a stage at a time, and k keeps what it has ruled out as pencil marks. On the board, x means ruled out, * still possible, and { } only supposed.",
        "",
        "[ ] given, > < last move"
            + (clues ? ", ( ) used clue" : "")
            + (showsHoles() ? ", ### hole" : "")
            + (puzzle.isSmallSquare() ? "." : ", @ an end of the gap that you are filling."));
  }
}
