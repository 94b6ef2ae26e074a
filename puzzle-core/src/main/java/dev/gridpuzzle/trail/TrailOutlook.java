package dev.gridpuzzle.trail;

/** Whether a position of a trail can be completed. */
public enum TrailOutlook {
  /** The grid is full. */
  SOLVED("The grid is complete."),
  /** The empty cells can be filled within the rules. */
  COMPLETABLE("This position can still be completed."),
  /** They cannot. */
  DEAD_END("This position can no longer be completed."),
  /** The search reached its step limit before it could tell. */
  UNDECIDED("The search reached its step limit, so this position is undecided.");

  private final String message;

  TrailOutlook(String message) {
    this.message = message;
  }

  /** {@return the outlook as an English sentence} */
  public String message() {
    return message;
  }
}
