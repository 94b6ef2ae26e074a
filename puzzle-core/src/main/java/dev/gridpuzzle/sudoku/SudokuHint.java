package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.Prose;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@link SudokuAdvisor} tells a player. */
public final class SudokuHint {
  private final SudokuMove move;
  private final double chance;

  SudokuHint(SudokuMove move, double chance) {
    this.move = move;
    this.chance = chance;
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
    String advice = "Pass";
    if (move instanceof SudokuMove.Place place) {
      Cell cell = place.cell();
      advice = "Place " + place.number() + " in row " + cell.row() + ", column " + cell.column();
    }
    return advice
        + ". Your chance to win is then "
        + Prose.percent(chance)
        + ", assuming uniform numbers to come.";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SudokuHint that
        && move.equals(that.move)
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
