package dev.gridpuzzle.trail;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.internal.Prose;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Some cells ruled out for one number, on the way to a {@link TrailStep}. */
public final class TrailElimination {
  private final TrailTechnique technique;
  private final int number;
  private final List<Cell> cells;
  private final String template;

  TrailElimination(TrailTechnique technique, int number, List<Cell> cells, String template) {
    this.technique = technique;
    this.number = number;
    this.cells = List.copyOf(cells);
    this.template = template;
  }

  /** {@return {@code NARROWING}, {@code GROUP} or {@code TRIAL}} */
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
   * Gives the reason in English.
   *
   * @param notation how to write the board's numbers
   * @return one sentence, or for a trial one for each thing that follows
   */
  public String message(Notation notation) {
    return Prose.render(template, notation::write);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailElimination that
        && technique == that.technique
        && number == that.number
        && cells.equals(that.cells)
        && template.equals(that.template);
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
