package dev.gridpuzzle.play;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.words.Phrase;

/** Why a game is over. */
public enum Ending implements Message {
  /** The board is full and keeps the rules. */
  WON("ending.won"),
  /** Micro Sudoku: the player passed a fourth time. */
  FOURTH_PASS("ending.fourth-pass"),
  /** Micro Sudoku: a short deal had no offer left. */
  DEAL_RAN_OUT("ending.deal-ran-out");

  private final String key;

  Ending(String key) {
    this.key = key;
  }

  @Override
  public String in(Language language, Notation notation) {
    return Phrase.of(key).in(language, notation);
  }
}
