package dev.gridpuzzle.sudoku;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.words.SudokuSentences;

/**
 * One round of a line of play. As a message, it tells the offer and the move.
 *
 * @param round the round, from 0
 * @param offer its numbers
 * @param move what is played
 */
public record SudokuRound(int round, SudokuOffer offer, SudokuMove move) implements Message {
  /**
   * Describes a round.
   *
   * @param round the round, from 0
   * @param offer its numbers
   * @param move what is played
   */
  public SudokuRound {
    requireNonNull(offer, "offer");
    requireNonNull(move, "move");
  }

  @Override
  public String in(Language language, Notation notation) {
    return SudokuSentences.move("round", move)
        .withCount("round", round)
        .withNumber("first", offer.first())
        .withNumber("second", offer.second())
        .in(language, notation);
  }
}
