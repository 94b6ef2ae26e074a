package dev.gridpuzzle.cli.console;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.play.Signs;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import java.util.Arrays;

/** Draws a trail for the typed game: plain when redirected, framed and marked on a terminal. */
record TrailPicture(Notation notation, Style style, boolean clues) {

  String plain(Session<?, ?> session) {
    int border = clues ? 1 : 0;
    int side = session.size() + 2 * border;
    int[] numbers = new int[side * side];
    Arrays.setAll(
        numbers, i -> session.look(new Cell(i / side - border, i % side - border)).number());
    return TrailFormat.board(Board.of(side, side, numbers), notation);
  }

  String framed(Session<?, ?> session) {
    int border = clues ? 1 : 0;
    int size = session.size();
    String frame = " ".repeat(4 + 4 * border) + "+" + "-".repeat(4 * size) + "+\n";
    StringBuilder text = new StringBuilder(" ".repeat(5 + 4 * border));
    for (int column = 1; column <= size; column++) {
      text.append(style.faint(" c" + column + " "));
    }
    text.append('\n');
    for (int row = -border; row < size + border; row++) {
      boolean inside = row >= 0 && row < size;
      String bar = inside ? "|" : " ";
      text.append(row == 0 ? frame : "");
      text.append(inside ? style.faint("r" + (row + 1) + "  ") : "    ");
      for (int column = -border; column < size + border; column++) {
        text.append(column == 0 ? bar : "").append(cell(session.look(new Cell(row, column))));
        text.append(column == size - 1 ? bar : "");
      }
      text.append('\n').append(row == size - 1 ? frame : "");
    }
    return text.toString();
  }

  private String cell(Look look) {
    String text = Signs.around(look, notation);
    return " ".repeat(4 - text.length()) + style.of(look.role(), text);
  }
}
