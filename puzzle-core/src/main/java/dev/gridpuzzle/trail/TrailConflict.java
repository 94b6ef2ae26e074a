package dev.gridpuzzle.trail;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.words.Phrase;
import dev.gridpuzzle.words.TrailWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Some clues and givens of a puzzle that leave no solution even on an otherwise blank board. */
public final class TrailConflict implements Message {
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

  /** {@return whether dropping any one part leaves a solution, or false if the steps ran out} */
  public boolean isMinimal() {
    return minimal;
  }

  /** {@return the conflict in English} */
  public String message() {
    return in(Language.english());
  }

  @Override
  public String in(Language language, Notation notation) {
    List<Message> parts = new ArrayList<>();
    for (TrailMove.Place given : givens) {
      Message cell = TrailWords.cell(given.cell());
      parts.add(
          Phrase.of("conflict.given").withNumber("number", given.number()).with("cell", cell));
    }
    for (TrailClue clue : clues) {
      Message line = clue.lineName();
      parts.add(Phrase.of("conflict.clue").withNumber("number", clue.number()).with("line", line));
    }
    return Phrase.of(minimal ? "conflict" : "conflict.maybe-fewer")
        .with("parts", Phrase.join(parts, "list.semicolon", "list.semicolon"))
        .in(language, notation);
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
