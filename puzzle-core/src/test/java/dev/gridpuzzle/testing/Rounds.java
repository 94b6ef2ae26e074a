package dev.gridpuzzle.testing;

/** Lets a test that loops over seeds run in a short form by default. */
public final class Rounds {
  private Rounds() {}

  /** Returns {@code all} in a run with -Dall, and {@code few} otherwise. */
  public static int of(int few, int all) {
    return System.getProperty("all", "").isEmpty() ? few : all;
  }
}
