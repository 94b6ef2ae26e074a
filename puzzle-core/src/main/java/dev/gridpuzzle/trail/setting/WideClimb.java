package dev.gridpuzzle.trail.setting;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.model.CellSet;
import java.util.function.ToIntFunction;

/** One attempt to reach a goal: make small changes, and keep those that are not much worse. */
final class WideClimb {
  /** Of sixteen changes, so many hide a given, move one, or add one. The rest change the path. */
  private static final int HIDE = 3;

  private static final int MOVE = 6;
  private static final int ADD = 1;

  /** What one more given weighs against a point of distance. */
  private static final int GIVEN = 3;

  Draft draft;
  int distance;

  private final ToIntFunction<Draft> measure;
  private final boolean mayReroute;
  private final int slack;
  private final SplitMix random;

  /** The givens that this pass over them has still to try. */
  private CellSet untried = CellSet.NONE;

  private int changes;

  /**
   * @param measure gives the distance from the goal
   * @param slack a change may be up to this much worse, to escape a local optimum
   */
  WideClimb(
      Draft first, ToIntFunction<Draft> measure, boolean mayReroute, int slack, SplitMix random) {
    this.measure = measure;
    this.mayReroute = mayReroute;
    this.slack = slack;
    this.random = random;
    draft = first;
    distance = measure.applyAsInt(first);
  }

  /** Tries one change. */
  void step() {
    Draft changed = changed().withFullBorder(random);
    int reached = measure.applyAsInt(changed);
    int added = changed.givens.size() - draft.givens.size();
    if (reached == 0
        || (reached != Rung.UNSOLVED
            && reached + GIVEN * added - random.nextInt(slack) <= distance)) {
      draft = changed;
      distance = reached;
    }
  }

  private Draft changed() {
    if (draft.layout.brief.bordered() && random.nextInt(3) == 0) {
      return draft.withClueMoved(random);
    }
    // Hiding gains most at first, so each given has its turn before anything else is tried.
    int kind = changes++ < draft.givens.size() ? 0 : random.nextInt(16);
    if (kind >= HIDE + MOVE + ADD && mayReroute) {
      Path other = draft.path.rerouted(random);
      if (!other.equals(draft.path)) {
        return draft.withPath(other);
      }
    }
    if (kind == HIDE + MOVE || draft.givens.isEmpty()) {
      return draft.withGivens(draft.givens.or(drawHidden(draft.layout.geometry.all())));
    }
    untried = untried.intersects(draft.givens) ? untried.and(draft.givens) : draft.givens;
    int cell = Draft.draw(untried, random);
    untried = untried.without(cell);
    CellSet fewer = draft.givens.minus(draft.layout.group(cell));
    return draft.withGivens(kind < HIDE ? fewer : fewer.or(drawHidden(near(cell))));
  }

  /** Mostly returns the cells up to two steps along the path, and otherwise those that touch. */
  private CellSet near(int cell) {
    if (random.nextInt(4) == 0) {
      return draft.layout.geometry.around(cell);
    }
    CellSet near = CellSet.NONE;
    int number = draft.path.numberAt(cell);
    int last = Math.min(draft.path.last(), number + 2);
    for (int other = Math.max(1, number - 2); other <= last; other++) {
      near = near.with(draft.path.cellOf(other));
    }
    return near;
  }

  private CellSet drawHidden(CellSet among) {
    int cell = Draft.draw(among.minus(draft.givens), random);
    return cell == END ? CellSet.NONE : draft.layout.group(cell);
  }
}
