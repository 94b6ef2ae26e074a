package dev.gridpuzzle.cli.console;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.TrailMove;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a trail's moves are typed: {@code 0932}, {@code 9 3 2}, or in letters {@code I32}. */
final class MoveCodes {
  private static final Pattern JOINED = Pattern.compile("([0-9]{2}|[A-Za-z]) *([0-9])([0-9])");
  private static final Pattern SPACED =
      Pattern.compile("([0-9]{1,9}|[A-Za-z])[\\s,]+([0-9]{1,9})[\\s,]+([0-9]{1,9})");

  private final Notation notation;

  MoveCodes(Notation notation) {
    this.notation = notation;
  }

  Optional<TrailMove.Place> move(String text) {
    Matcher parts = JOINED.matcher(text);
    if (!parts.matches() && !parts.usePattern(SPACED).matches()) {
      return Optional.empty();
    }
    Cell cell =
        new Cell(Integer.parseInt(parts.group(2)) - 1, Integer.parseInt(parts.group(3)) - 1);
    return number(parts.group(1)).stream().mapToObj(n -> new TrailMove.Place(n, cell)).findFirst();
  }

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
    return padding
        + notation.write(move.number())
        + (move.cell().row() + 1)
        + (move.cell().column() + 1);
  }

  String example() {
    return code(new TrailMove.Place(9, new Cell(2, 1)))
        + " puts "
        + notation.write(9)
        + " in row 3, column 2";
  }

  String help() {
    return """
        A move such as %s.
          0000        Take back the last move, as often as you like.
          redo        Reverse the last 0000.
          erase %-2s    Remove one of your own entries.
          restart     Take back every move; redo can bring them back.
          where %2$-2s    List the cells that the rules leave to it.
          check       Say whether the grid can still be completed.
          hint        Explain the easiest next placement.
          solution    Show the solution, and go on playing.
          save FILE   Save now and after every move.
          help        Show this list.
          quit        Leave the game.
        On a terminal, [ ] marks a given, > < your last move, ( ) a used clue.
        """
        .formatted(example(), notation.write(14));
  }
}
