package dev.gridpuzzle.verify;

import java.util.Locale;

/** What a board turned out to be. */
public enum Verdict {
  /** A trail with exactly one solution. */
  UNIQUE(true),
  /** A trail with several solutions. */
  MULTIPLE(false),
  /** A trail with no solution. */
  UNSOLVABLE(false),
  /** A deal that can be won. */
  WINNABLE(true),
  /** A deal that cannot be won. */
  UNWINNABLE(false),
  /** A full, legal board, or a won game. */
  SOLVED(true),
  /** A saved game or 3x3 board that can still be won. */
  IN_PROGRESS(true),
  /** A saved game or 3x3 board that cannot be won any more. */
  DEAD_END(false),
  /** A saved game of Micro Sudoku that ended by the rules, without a win. */
  LOST(true),
  /** Anything that breaks a rule. */
  ILLEGAL(false),
  /** The search reached its step limit. */
  UNDECIDED(false),
  /** Text that could not be read. */
  UNREADABLE(false);

  private final boolean ok;

  Verdict(boolean ok) {
    this.ok = ok;
  }

  /** {@return true for unique, winnable, solved, in progress and lost: nothing is amiss} */
  public boolean isOk() {
    return ok;
  }

  /** {@return the name as the command line spells it, such as {@code in-progress}} */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
