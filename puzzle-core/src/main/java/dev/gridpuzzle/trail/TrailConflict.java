package dev.gridpuzzle.trail;

import dev.gridpuzzle.words.TrailWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Some clues and givens of a puzzle that leave no solution even on an otherwise blank board. */
public final class TrailConflict {
  private final List<TrailClue> clues;
  private final List<TrailMove.Place> givens;
  private final boolean minimal;

  TrailConflict(List<TrailClue> clues, List<TrailMove.Place> givens, boolean minimal) {
    this.clues = List.copyOf(clues);
    this.givens = List.copyOf(givens);
    this.minimal = minimal;
  }

  /** {@return the clues that take part, in rising order} */
  public List<TrailClue> clues() {
    return clues;
  }

  /** {@return the given numbers that take part, with their cells, in rising order} */
  public List<TrailMove.Place> givens() {
    return givens;
  }

  /**
   * Tells whether the conflict is known to need all of its parts.
   *
   * @return true if dropping any one leaves a solution; false if the step limit left that open
   */
  public boolean isMinimal() {
    return minimal;
  }

  /** {@return the conflict in English} */
  public String message() {
    List<String> parts = new ArrayList<>();
    for (TrailMove.Place given : givens) {
      parts.add("the given " + given.number() + " in " + TrailWords.cell(given.cell()));
    }
    for (TrailClue clue : clues) {
      parts.add("the clue " + clue.number() + " " + clue.lineName());
    }
    return "These cannot all hold: "
        + String.join("; ", parts)
        + "."
        + (minimal ? "" : " Fewer may be enough: the search reached its step limit.");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailConflict that
        && clues.equals(that.clues)
        && givens.equals(that.givens)
        && minimal == that.minimal;
  }

  @Override
  public int hashCode() {
    return Objects.hash(clues, givens, minimal);
  }

  @Override
  public String toString() {
    return message();
  }
}
