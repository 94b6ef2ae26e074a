package dev.gridpuzzle.cli.console;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a trail's moves are typed: {@code 0932}, {@code 9 3 2}, by the labels on the screen {@code 9
 * r3 c2}, or in letters {@code I32}. Digits may run together only on a board where that leaves no
 * doubt. For a hexagon, the last number is its position in its row.
 */
record MoveCodes(TrailPuzzle puzzle, Notation notation) {
  private static final String ENTRY = "(?<entry>[0-9]{1,9}|[a-z])";
  private static final String ROW = "(?<row>[0-9]{1,9})";
  private static final String COLUMN = "(?<column>[0-9]{1,9})";
  private static final Pattern RUN_TOGETHER =
      Pattern.compile("(?i)(?<entry>[0-9]{2}|[a-z]) *(?<row>[0-9])(?<column>[0-9])");
  private static final List<Pattern> FORMS =
      List.of(
          RUN_TOGETHER,
          Pattern.compile("(?i)" + ENTRY + "[\\s,]+" + ROW + "[\\s,]+" + COLUMN),
          Pattern.compile("(?i)" + ENTRY + "[\\s,]*r" + ROW + "[\\s,]*[cp]" + COLUMN),
          Pattern.compile("(?i)" + ENTRY + "[\\s,]*c" + COLUMN + "[\\s,]*r" + ROW));

  Optional<TrailMove.Place> move(String text) {
    for (Pattern form : FORMS) {
      Matcher parts = form.matcher(text);
      if (parts.matches() && (fitsFourDigits() || !form.equals(RUN_TOGETHER))) {
        int row = Integer.parseInt(parts.group("row"));
        Cell cell = cellAt(row, Integer.parseInt(parts.group("column")));
        return number(parts.group("entry")).stream()
            .mapToObj(n -> new TrailMove.Place(n, cell))
            .findFirst();
      }
    }
    return Optional.empty();
  }

  private boolean fitsFourDigits() {
    return puzzle.width() <= 9 && puzzle.height() <= 9;
  }

  /** A hexagon that does not exist becomes a cell off the board, which the rules then refuse. */
  private Cell cellAt(int row, int position) {
    if (puzzle.variant() != Variant.HEX) {
      return new Cell(row - 1, position - 1);
    }
    return puzzle.givens().cells().stream()
        .filter(cell -> cell.row() == row - 1 && puzzle.positionInRow(cell) == position)
        .findFirst()
        .orElse(new Cell(row - 1, -1));
  }

  /** Recognises {@code 0000}, in any form that a move can take. */
  boolean isUndo(String text) {
    return text.equals("0000")
        || move(text).equals(Optional.of(new TrailMove.Place(0, new Cell(-1, -1))));
  }

  /** Digits work in a game of letters too. */
  OptionalInt number(String text) {
    OptionalInt digits = Notation.NUMBERS.read(text);
    return digits.isPresent() ? digits : notation.read(text);
  }

  String code(TrailMove.Place move) {
    return code(move.number(), move.cell().row() + 1, puzzle.positionInRow(move.cell()));
  }

  private String code(int number, int row, int position) {
    if (!puzzle.isSmallSquare()) {
      return notation.write(number) + " " + row + " " + position;
    }
    String padding = notation == Notation.NUMBERS && number < 10 ? "0" : "";
    return padding + notation.write(number) + row + position;
  }

  String example() {
    String across = puzzle.variant() == Variant.HEX ? "position" : "column";
    return "%s puts %s in row %s, %s 2"
        .formatted(code(sample(9), sampleRow(), 2), notation.write(sample(9)), sampleRow(), across);
  }

  /** Returns a number for an example, or the last if the board does not reach it. */
  int sample(int number) {
    return Math.min(number, puzzle.lastNumber());
  }

  private int sampleRow() {
    return Math.min(3, puzzle.height());
  }

  String help(boolean clues) {
    return """
        A move such as %s. So does %s.
          0000, u     Take back the last move, as often as you like.
          redo, r     Reverse the last 0000.
          erase %-2s    Remove one of your own entries.
          restart     Take back every move; redo can bring them back.
          where %3$-2s    List the cells that the rules leave to it.
          check, c    Say whether the grid can still be completed.
          nudge       Give a hint a little at a time, without the answer at first.
          hint, h     Give the next placement at once, and explain it.
          solution    Show the solution, and go on playing.
          save FILE   Save now and after every move.
          help, ?     Show this list.
          quit        Leave the game.
        On a terminal, [ ] marks a given, > < your last move%s.
        """
        .formatted(
            example(),
            "%s r%s %s2"
                .formatted(
                    notation.write(sample(9)),
                    sampleRow(),
                    puzzle.variant() == Variant.HEX ? "p" : "c"),
            notation.write(sample(14)),
            clues ? ", ( ) a used clue" : "");
  }
}
