package dev.gridpuzzle.cli.console;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.TrailMove;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a trail's moves are typed: {@code 0932}, {@code 9 3 2}, by the labels on the screen {@code 9
 * r3 c2}, or in letters {@code I32}.
 */
record MoveCodes(Notation notation) {
  private static final String ENTRY = "(?<entry>[0-9]{1,9}|[a-z])";
  private static final String ROW = "(?<row>[0-9]{1,9})";
  private static final String COLUMN = "(?<column>[0-9]{1,9})";
  private static final List<Pattern> FORMS =
      List.of(
          Pattern.compile("(?i)(?<entry>[0-9]{2}|[a-z]) *(?<row>[0-9])(?<column>[0-9])"),
          Pattern.compile("(?i)" + ENTRY + "[\\s,]+" + ROW + "[\\s,]+" + COLUMN),
          Pattern.compile("(?i)" + ENTRY + "[\\s,]*r" + ROW + "[\\s,]*c" + COLUMN),
          Pattern.compile("(?i)" + ENTRY + "[\\s,]*c" + COLUMN + "[\\s,]*r" + ROW));

  Optional<TrailMove.Place> move(String text) {
    for (Pattern form : FORMS) {
      Matcher parts = form.matcher(text);
      if (parts.matches()) {
        int row = Integer.parseInt(parts.group("row"));
        Cell cell = new Cell(row - 1, Integer.parseInt(parts.group("column")) - 1);
        return number(parts.group("entry")).stream()
            .mapToObj(n -> new TrailMove.Place(n, cell))
            .findFirst();
      }
    }
    return Optional.empty();
  }

  /** Recognises {@code 0000}, in any form that a move can take. */
  boolean isUndo(String text) {
    return move(text).equals(Optional.of(new TrailMove.Place(0, new Cell(-1, -1))));
  }

  /** Digits work in a game of letters too. */
  OptionalInt number(String text) {
    OptionalInt digits = Notation.NUMBERS.read(text);
    return digits.isPresent() ? digits : notation.read(text);
  }

  String code(TrailMove.Place move) {
    String padding = notation == Notation.NUMBERS && move.number() < 10 ? "0" : "";
    Cell cell = move.cell();
    return padding + notation.write(move.number()) + (cell.row() + 1) + (cell.column() + 1);
  }

  String example() {
    String code = code(new TrailMove.Place(9, new Cell(2, 1)));
    return code + " puts " + notation.write(9) + " in row 3, column 2";
  }

  String help(boolean clues) {
    return """
        A move such as %s. So does %s r3 c2.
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
            example(), notation.write(9), notation.write(14), clues ? ", ( ) a used clue" : "");
  }
}
