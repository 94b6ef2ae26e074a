package dev.gridpuzzle.cli.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.TrailClue;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;

/** A place of a trail's picture as a terminal shows it. Its signs tell its role without colour. */
public record Face(String name, Role role) {
  public enum Role {
    EMPTY(" %s "),
    CLUE(" %s "),
    USED_CLUE("(%s)"),
    GIVEN("[%s]"),
    OWN(" %s "),
    LAST_MOVE(">%s<");

    private final String signs;

    Role(String signs) {
      this.signs = signs;
    }
  }

  /** The cell may lie on the border. */
  public static Face of(History<TrailState, TrailMove> history, Cell cell, Notation notation) {
    int number = numberAt(history.state(), cell);
    return number == Board.EMPTY
        ? new Face(".", Role.EMPTY)
        : new Face(notation.write(number), role(history, cell, number));
  }

  /** Returns the number in a cell or the clue in a place of the border, or 0. */
  public static int numberAt(TrailState state, Cell cell) {
    return state.board().contains(cell)
        ? state.board().numberAt(cell)
        : state.puzzle().clueAt(cell).map(TrailClue::number).orElse(Board.EMPTY);
  }

  private static Role role(History<TrailState, TrailMove> history, Cell cell, int number) {
    TrailState state = history.state();
    if (!state.board().contains(cell)) {
      return state.cellOf(number).isPresent() ? Role.USED_CLUE : Role.CLUE;
    }
    if (state.puzzle().isGiven(number)) {
      return Role.GIVEN;
    }
    return history.lastMove().filter(move -> move.number() == number).isPresent()
        ? Role.LAST_MOVE
        : Role.OWN;
  }

  /** Returns the name between two signs, which may be spaces. */
  public String text() {
    return role.signs.replace("%s", name);
  }
}
