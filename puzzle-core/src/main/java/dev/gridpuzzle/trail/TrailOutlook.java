package dev.gridpuzzle.trail;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.words.Phrase;

/** Whether a position of a trail can be completed. */
public enum TrailOutlook implements Message {
  /** The grid is full. */
  SOLVED("outlook.solved"),
  /** The empty cells can be filled within the rules. */
  COMPLETABLE("outlook.completable"),
  /** They cannot. */
  DEAD_END("outlook.dead-end"),
  /** The search reached its step limit before it could tell. */
  UNDECIDED("outlook.undecided");

  private final String key;

  TrailOutlook(String key) {
    this.key = key;
  }

  /** {@return the outlook as an English sentence} */
  public String message() {
    return in(Language.english());
  }

  @Override
  public String in(Language language, Notation notation) {
    return Phrase.of(key).in(language, notation);
  }
}
