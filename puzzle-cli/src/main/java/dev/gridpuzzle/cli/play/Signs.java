package dev.gridpuzzle.cli.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.play.Look;

/** How a terminal shows a place's role without colour: by a sign on each side of its number. */
public final class Signs {
  private Signs() {}

  public static String around(Look look, Notation notation) {
    String name = look.number() == Board.EMPTY ? "." : notation.write(look.number());
    return switch (look.role()) {
      case EMPTY, BLANK, CLUE, PLACED -> " " + name + " ";
      case USED_CLUE -> "(" + name + ")";
      case SUPPOSED -> "{" + name + "}";
      case GIVEN -> "[" + name + "]";
      case LAST_MOVE -> ">" + name + "<";
    };
  }
}
