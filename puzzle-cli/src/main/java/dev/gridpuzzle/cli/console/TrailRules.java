package dev.gridpuzzle.cli.console;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.io.WordWrap;
import dev.gridpuzzle.cli.play.RuleWords;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;

/** The rules with which the typed game opens. */
record TrailRules(TrailPicture picture, MoveCodes codes) {
  private static final int WIDTH = 70;

  String text(Session<?, ?> start) {
    TrailPuzzle puzzle = picture.puzzle();
    Notation notation = picture.notation();
    String thing = notation == Notation.LETTERS ? "letter" : "number";
    if (!puzzle.isSmallSquare()) {
      return String.join("\n", WordWrap.lines(ofAnyBoard(thing, start), WIDTH)) + "\n";
    }
    String opening =
        """
        Trail: fill the %1$sx%1$s grid with %2$s to %3$s so that each %4$s touches the
        """;
    String middle =
        picture.clues()
            ? """
            next, horizontally, vertically or diagonally. A clue on the border
            lies in its row or column, or from a corner on its diagonal.
            A move is the %4$s, the row and the column, counted from 1 in the
            inner grid: %5$s. Type help for more.
            """
            : """
            next, horizontally, vertically or diagonally. The given %4$ss stay.
            A move is the %4$s, the row and the column, counted from 1:
            %5$s. Type help for more.
            """;
    return (opening + middle)
        .formatted(
            puzzle.width(),
            notation.write(1),
            notation.write(puzzle.lastNumber()),
            thing,
            codes.example());
  }

  private String ofAnyBoard(String thing, Session<?, ?> start) {
    TrailPuzzle puzzle = picture.puzzle();
    Notation notation = picture.notation();
    String hexagons = puzzle.variant() == Variant.HEX ? " The cells are hexagons." : "";
    String holes =
        picture.plain(start).contains("XX") ? " XX marks a hole, which stays empty." : "";
    String across =
        puzzle.variant() == Variant.HEX
            ? "the position in that row, counting its cells from 1 at the left and skipping any hole"
            : "the column, counted from 1" + (puzzle.hasClues() ? " in the inner grid" : "");
    return "Trail: %s%s%s The given %4$ss stay. A move is the %4$s, the row and %5$s: %6$s. Type help for more."
        .formatted(RuleWords.of(puzzle, notation), hexagons, holes, thing, across, codes.example());
  }
}
