package dev.gridpuzzle.cli.console;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;

/** Draws a trail for the typed game: plain when redirected, framed and marked on a terminal. */
final class TrailPicture {
  private final Notation notation;
  private final Style style;
  private final boolean onTerminal;

  TrailPicture(Notation notation, Style style, boolean onTerminal) {
    this.notation = notation;
    this.style = style;
    this.onTerminal = onTerminal;
  }

  String draw(History<TrailState, TrailMove> history) {
    Board picture = history.state().picture();
    if (!onTerminal) {
      return TrailFormat.board(picture, notation);
    }
    int size = history.state().puzzle().size();
    String frame = " ".repeat(8) + "+" + "-".repeat(4 * size) + "+\n";
    StringBuilder text = new StringBuilder(" ".repeat(9));
    for (int column = 1; column <= size; column++) {
      text.append(style.faint(" c" + column + " "));
    }
    text.append('\n');
    for (int row = -1; row <= size; row++) {
      boolean border = row < 0 || row == size;
      text.append(row == 0 || row == size ? frame : "");
      text.append(border ? "    " : style.faint("r" + (row + 1) + "  "));
      for (int column = -1; column <= size; column++) {
        text.append(column == 0 || column == size ? (border ? " " : "|") : "");
        text.append(cell(history, picture.numberAt(row + 1, column + 1), new Cell(row, column)));
      }
      text.append('\n');
    }
    return text.toString();
  }

  private String cell(History<TrailState, TrailMove> history, int number, Cell cell) {
    TrailState state = history.state();
    if (number == Board.EMPTY) {
      return "  . ";
    }
    String name = notation.write(number);
    String pad = name.length() == 1 ? " " : "";
    if (!state.board().contains(cell)) {
      return pad
          + (state.cellOf(number).isPresent() ? style.faint("(" + name + ")") : " " + name + " ");
    }
    if (state.puzzle().isGiven(number)) {
      return pad + style.given("[" + name + "]");
    }
    boolean last = history.lastMove().filter(move -> move.number() == number).isPresent();
    return pad + (last ? style.lastMove(">" + name + "<") : " " + style.own(name) + " ");
  }
}
