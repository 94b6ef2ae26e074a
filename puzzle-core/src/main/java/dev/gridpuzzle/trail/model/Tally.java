package dev.gridpuzzle.trail.model;

/** What each kind of step adds to a puzzle's effort. Both engines pay by this one price list. */
public final class Tally {
  /** Stands for the passes of trials where none helps, and a blind search is needed. */
  public static final int SEARCH = 1000;

  /** A placement that takes more facts than this is worth looking further for a simpler one. */
  public static final int FEW_FACTS = 6;

  /** The facts that a pair or triple, a pass of trials, and a blind search count as. */
  private static final int GROUP_FACTS = 8;

  private static final int TRIAL_FACTS = 4;
  private static final int SEARCH_FACTS = 30;

  /** What a step adds to its facts once it needs more than the open cells. */
  private static final int LOOKING_AHEAD = 2;

  /** The weight of a fact against a plain move. */
  private static final int FACT_COST = 4;

  private final int cells;
  private int steps;

  /**
   * A surcharge, paid once, for the hardest kind of step so far. It is more than the easier kinds
   * can add up to, so levels 1 to 3 never overlap.
   */
  private int forHardestKind;

  public Tally(int cells) {
    this.cells = cells;
  }

  public int effort() {
    return steps + forHardestKind;
  }

  public void countUp() {
    steps++;
  }

  public void plainMove(int openMoves) {
    forHardestKind = Math.max(forHardestKind, cells);
    steps += 1 + 2 / openMoves;
  }

  /** Notes that plain moves are not enough. */
  public void beginReasoning() {
    forHardestKind = 4 * cells;
  }

  /** Pays for some equally simple placements, of several that are open. */
  public void narrowing(int facts, int openSteps, int taken, int missing) {
    pay(Math.min(facts, GROUP_FACTS), openSteps, missing);
    steps += taken - 1;
  }

  public void groupsAndTrials(int passes, int missing) {
    pay(Math.min(GROUP_FACTS + passes * TRIAL_FACTS, SEARCH_FACTS), 1, missing);
  }

  /** A step costs by its facts, more where few steps are open, and less as the board fills. */
  private void pay(int facts, int openSteps, int missing) {
    beginReasoning();
    int complexity = facts == 1 ? 1 : facts + LOOKING_AHEAD;
    steps += 1 + FACT_COST * complexity * (2 + 4 / openSteps) * missing * missing / (cells * cells);
  }
}
