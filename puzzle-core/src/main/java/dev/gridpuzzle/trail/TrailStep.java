package dev.gridpuzzle.trail;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One placement and why it is forced. It needs nothing from earlier steps but their placements.
 * Only a {@link TrailTechnique#SEARCH} step may be one choice of several.
 */
public final class TrailStep {
  private final TrailTechnique technique;
  private final TrailMove.Place move;
  private final List<TrailClue> clues;
  private final List<Cell> cells;
  private final List<TrailElimination> eliminations;
  private final String template;

  TrailStep(
      TrailTechnique technique,
      TrailMove.Place move,
      List<TrailClue> clues,
      List<Cell> cells,
      List<TrailElimination> eliminations,
      String template) {
    this.technique = technique;
    this.move = move;
    this.clues = List.copyOf(clues);
    this.cells = List.copyOf(cells);
    this.eliminations = List.copyOf(eliminations);
    this.template = template;
  }

  /** {@return the hardest reasoning that the step needs} */
  public TrailTechnique technique() {
    return technique;
  }

  /** {@return the number and its cell, ready to play} */
  public TrailMove.Place move() {
    return move;
  }

  /** {@return the clues that the step rests on, in rising order} */
  public List<TrailClue> clues() {
    return clues;
  }

  /** {@return the other cells to look at, row by row: placed numbers, and cells ruled out} */
  public List<Cell> cells() {
    return cells;
  }

  /**
   * Lists what must be ruled out first, and nothing that the placement does not need.
   *
   * @return the eliminations, each resting only on the board and those before it; none for {@link
   *     TrailTechnique#ONLY_CELL}, whose sentence says it all
   */
  public List<TrailElimination> eliminations() {
    return eliminations;
  }

  /** {@return the English sentence that follows the eliminations and makes the placement} */
  public String message() {
    return message(Notation.NUMBERS);
  }

  /**
   * Words the placement, to follow the eliminations.
   *
   * @param notation how to write the board's numbers
   * @return an English sentence
   */
  public String message(Notation notation) {
    return Prose.render(template, notation::write);
  }

  /**
   * Words the whole step.
   *
   * @param notation how to write the board's numbers
   * @return the message of each elimination, and then the step's own
   */
  public List<String> explanation(Notation notation) {
    List<String> sentences =
        new ArrayList<>(Lists.map(eliminations, each -> each.message(notation)));
    sentences.add(message(notation));
    return List.copyOf(sentences);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailStep that
        && technique == that.technique
        && move.equals(that.move)
        && clues.equals(that.clues)
        && cells.equals(that.cells)
        && eliminations.equals(that.eliminations)
        && template.equals(that.template);
  }

  @Override
  public int hashCode() {
    return Objects.hash(technique, move, eliminations);
  }

  @Override
  public String toString() {
    return technique + ": " + message();
  }
}
