package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.words.Phrase;
import dev.gridpuzzle.words.SudokuSentences;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@link SudokuAdvisor} tells a player. */
public final class SudokuHint implements Message {
  private final SudokuMove move;
  private final double chance;
  private final List<Reason> reasons;
  private final boolean lopsided;

  SudokuHint(SudokuMove move, double chance, List<Reason> reasons, boolean lopsided) {
    this.move = move;
    this.chance = chance;
    this.reasons = reasons;
    this.lopsided = lopsided;
  }

  /** {@return where to look, without the answer} */
  public Reason nudge() {
    return BoardReasons.nudge(reasons, move);
  }

  /** {@return what a worse move costs, if the board shows it, and what this one keeps open} */
  public List<Reason> reasons() {
    return reasons;
  }

  /**
   * Allows for how the deal was made. Generated hard and expert deals favour some numbers.
   *
   * @param grade the grade of a generated deal
   * @return the same hint, whose message for those two grades says that the real chance is lower or
   *     unknown
   */
  public SudokuHint forDealOf(Difficulty grade) {
    return new SudokuHint(move, chance, reasons, grade.compareTo(Difficulty.HARD) >= 0);
  }

  /** {@return the best move} */
  public SudokuMove move() {
    return move;
  }

  /** {@return the chance to win after it, from 0 to 1, if coming numbers are uniform} */
  public double chance() {
    return chance;
  }

  /** {@return the move, its chance in per cent and what that assumes, in English} */
  public String message() {
    return in(Language.english());
  }

  @Override
  public String in(Language language, Notation notation) {
    return Phrase.of(lopsided ? "sudoku.hint.lopsided" : "sudoku.hint")
        .with("move", SudokuSentences.move("sudoku", move))
        .with("chance", SudokuSentences.percent(chance))
        .in(language, notation);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SudokuHint that
        && move.equals(that.move)
        && reasons.equals(that.reasons)
        && lopsided == that.lopsided
        && Double.compare(chance, that.chance) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(move, chance);
  }

  @Override
  public String toString() {
    return message();
  }
}
