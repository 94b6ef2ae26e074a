package dev.gridpuzzle.sudoku;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.words.Phrase;
import dev.gridpuzzle.words.SudokuSentences;

/**
 * A move that had a lower chance than the advisor's, by what the player could know at the time.
 *
 * @param played the round, with the player's move
 * @param chance the chance to win after that move
 * @param best the advisor's move
 * @param bestChance the chance to win after the advisor's move
 */
public record SudokuMistake(SudokuRound played, double chance, SudokuMove best, double bestChance)
    implements Message {
  /**
   * Describes a mistake.
   *
   * @param played the round, with the player's move
   * @param chance the chance to win after that move
   * @param best the advisor's move
   * @param bestChance the chance to win after the advisor's move
   */
  public SudokuMistake {
    requireNonNull(played, "played");
    requireNonNull(best, "best");
  }

  /** {@return the chance that the move gave away} */
  public double cost() {
    return bestChance - chance;
  }

  @Override
  public String in(Language language, Notation notation) {
    return Phrase.of("review.move")
        .withCount("round", played.round())
        .with("played", SudokuSentences.move("review", played.move()))
        .with("chance", SudokuSentences.percent(chance))
        .with("best", SudokuSentences.move("review", best))
        .with("bestChance", SudokuSentences.percent(bestChance))
        .in(language, notation);
  }
}
