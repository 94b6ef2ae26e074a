package dev.gridpuzzle.trail;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.words.Phrase;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Some cells ruled out for one number, on the way to a {@link TrailStep}. */
public final class TrailElimination implements Message {
  private final TrailTechnique technique;
  private final int number;
  private final List<Cell> cells;
  private final List<Reason> reasons;

  TrailElimination(TrailTechnique technique, int number, List<Cell> cells, List<Reason> reasons) {
    this.technique = technique;
    this.number = number;
    this.cells = List.copyOf(cells);
    this.reasons = reasons;
  }

  /** {@return {@code NARROWING}, {@code GROUP}, {@code PATH} or {@code TRIAL}} */
  public TrailTechnique technique() {
    return technique;
  }

  /** {@return the number} */
  public int number() {
    return number;
  }

  /** {@return the cells where it cannot be, row by row} */
  public List<Cell> cells() {
    return cells;
  }

  /** {@return the reason in English} */
  public String message() {
    return message(Notation.NUMBERS);
  }

  /**
   * {@return the English sentences of the reasons that rule the cells out} One reason may do so for
   * several numbers.
   *
   * @param notation how to write the board's numbers
   */
  public String message(Notation notation) {
    return in(Language.english(), notation);
  }

  @Override
  public String in(Language language, Notation notation) {
    return Phrase.sentences(reasons).in(language, notation);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailElimination that
        && technique == that.technique
        && number == that.number
        && cells.equals(that.cells)
        && reasons.equals(that.reasons);
  }

  @Override
  public int hashCode() {
    return Objects.hash(technique, number, cells);
  }

  @Override
  public String toString() {
    return message();
  }
}
