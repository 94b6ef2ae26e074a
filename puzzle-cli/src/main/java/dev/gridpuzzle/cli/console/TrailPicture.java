package dev.gridpuzzle.cli.console;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.play.Face;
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
    if (!onTerminal) {
      return TrailFormat.board(history.state().picture(), notation);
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
        text.append(cell(Face.of(history, new Cell(row, column), notation)));
      }
      text.append('\n');
    }
    return text.toString();
  }

  private String cell(Face face) {
    String pad = face.name().length() == 1 ? " " : "";
    return pad
        + switch (face.role()) {
          case EMPTY, CLUE -> face.text();
          case USED_CLUE -> style.faint(face.text());
          case GIVEN -> style.given(face.text());
          case OWN -> style.own(face.text());
          case LAST_MOVE -> style.lastMove(face.text());
        };
  }
}
