package dev.gridpuzzle.words;

/** The word that joins the items of a list. */
public enum Conjunction {
  AND("and"),
  OR("or");

  /** The end of the catalogue keys that use it. */
  final String key;

  Conjunction(String key) {
    this.key = key;
  }
}
