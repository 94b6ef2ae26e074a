package dev.gridpuzzle.trail.setting;

import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.levels.Bands;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.trail.wide.Forks;
import dev.gridpuzzle.trail.wide.WideEffort;
import java.util.List;

/** What one level asks of a puzzle on one board, and how far a draft is from that. */
final class Rung {
  static final int UNSOLVED = Integer.MAX_VALUE;

  /** For each level, the most facts in one step. Its hint may have a few reasons more. */
  private static final int[] MOST_FACTS = {0, 0, 2, 3, 4, 4, 5, 5, 5, 5};

  /** For each level, the least count of {@link Forks} on a hundred cells. */
  private static final int[] LEAST_FORKS = {0, 0, 2, 4, 7, 10, 14, 18, 22, 27};

  /** A smaller board has no upper limit on forks, or it could not reach a level's effort. */
  private static final int LEAST_CELLS_TO_LIMIT_FORKS = 50;

  private static final int LAST_WITH_PLAIN_OPENING = 5;

  /** What a flaw weighs against a point of effort. */
  private static final int FLAW = 8;

  private final int level;
  private final int cells;
  private final int leastEffort;
  private final int mostEffort;
  private final int leastForks;
  private final int mostForks;
  private final List<CellSet> quarters;

  Rung(Layout layout, int level) {
    Geometry geometry = layout.geometry;
    this.level = level;
    cells = geometry.cellCount();
    leastEffort = Bands.least(geometry, layout.brief.bordered(), level);
    mostEffort = Bands.least(geometry, layout.brief.bordered(), level + 1) - 1;
    leastForks = leastForks(level);
    boolean limited =
        level < Bands.LEVELS && cells >= LEAST_CELLS_TO_LIMIT_FORKS && !geometry.isSmallSquare();
    mostForks = limited ? Math.max(leastForks, leastForks(level + 1) - 1) : cells;
    quarters = geometry.quarters();
  }

  /** Past a hundred cells, forks grow half as fast as the board, as the bands' reasoning does. */
  private int leastForks(int ofLevel) {
    return (LEAST_FORKS[ofLevel - 1] * Math.min(cells, (cells + 100) / 2) + 99) / 100;
  }

  /** Returns by how much a change may be worse. The harder the level, the deeper the traps. */
  int slack() {
    return 4 + Math.max(0, leastEffort - 5 * cells) * 8 / Math.max(100, cells);
  }

  /** Returns 0 if a draft is as wanted, and otherwise more the further it is from that. */
  int distance(Draft draft) {
    Position position = draft.position();
    WideEffort.Outcome outcome =
        WideEffort.tryOut(position, draft.path.solution, MOST_FACTS[level - 1]);
    if (!outcome.solved() || !draft.isPuzzle()) {
      return UNSOLVED;
    }
    int offBand = outside(outcome.effort(), leastEffort, mostEffort);
    if (level <= 2) {
      return offBand;
    }
    int quartersWanted = Math.min(3, (leastForks + 2) / 3);
    int flaws =
        outside(Forks.count(position, draft.path.solution), leastForks, mostForks)
            + lackingGivens(draft.givens)
            + Math.max(0, quartersWanted - Lists.count(quarters, outcome.reasoned()::intersects))
            + (level <= LAST_WITH_PLAIN_OPENING && !outcome.opensPlainly() ? 1 : 0);
    return offBand + FLAW * flaws + 2 * Math.max(0, (cells + 4) / 5 - outcome.emptyWhenStuck());
  }

  private static int outside(int value, int least, int most) {
    return Math.max(0, Math.max(least - value, value - most));
  }

  /** Counts the givens that the quarters lack, to have each at least half its share. */
  private int lackingGivens(CellSet givens) {
    return Lists.sum(
        quarters,
        quarter ->
            Math.max(0, givens.size() * quarter.size() / (2 * cells) - givens.and(quarter).size()));
  }

  /** For levels 1 and 2: weighs the givens past half the cells, of a draft that has the level. */
  int surplusGivens(Draft draft) {
    return distance(draft) > 0 ? UNSOLVED : FLAW * Math.max(0, draft.givens.size() - cells / 2);
  }
}
