package dev.gridpuzzle.trail.prover;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Reason;
import java.util.List;

/**
 * A proof as a player gets it.
 *
 * @param nudge where to look, without the answer
 * @param reasons in reading order; the last makes the placement
 * @param losses what the reasons rule out on the way, outside any trial
 */
public record Explanation(Reason nudge, List<Reason> reasons, List<Loss> losses) {
  /** Cells that one number loses by some reasons: one, or those of a whole trial. */
  public record Loss(int number, List<Cell> cells, List<Reason> reasons) {}
}
