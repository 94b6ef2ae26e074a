package dev.gridpuzzle.trail.wide;

import dev.gridpuzzle.trail.model.Colours;
import dev.gridpuzzle.trail.model.Position;

/** A fork is a moment at which no move is plain, so that a player must think or guess. */
public final class Forks {
  private Forks() {}

  /** Counts the forks of a player who is told, at each, the number with the fewest open cells. */
  public static int count(Position position, Position solution) {
    Filling board = new Filling(position, Colours.of(solution));
    int forks = 0;
    for (board.makePlainMoves(); board.missingCount > 0; board.makePlainMoves()) {
      int number = board.tightest();
      board.place(number, solution.cellOf(number));
      forks++;
    }
    return forks;
  }
}
