package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.wide.Obstacle;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Some clues and givens of a puzzle that leave no solution even on an otherwise blank board. There
 * are none if the shape of the board is the cause.
 */
public final class TrailConflict implements Message {
  /** The message only counts any further parts. */
  private static final int MOST_NAMED = 40;

  private final List<TrailClue> clues;
  private final List<TrailMove.Place> givens;
  private final boolean minimal;
  private final Message words;

  private TrailConflict(
      List<TrailClue> clues, List<TrailMove.Place> givens, boolean minimal, Message words) {
    this.clues = List.copyOf(clues);
    this.givens = List.copyOf(givens);
    this.minimal = minimal;
    this.words = words;
  }

  static TrailConflict of(
      TrailPuzzle puzzle, List<TrailClue> clues, List<TrailMove.Place> givens, boolean minimal) {
    List<Message> parts = new ArrayList<>(Lists.map(givens, given -> describe(puzzle, given)));
    for (TrailClue clue : clues) {
      parts.add(
          Phrase.of("conflict.clue")
              .withNumber("number", clue.number())
              .with("line", clue.lineName()));
    }
    Message words =
        parts.isEmpty()
            ? Phrase.of("conflict.shape")
            : Phrase.of(
                    !minimal
                        ? "conflict.maybe-fewer"
                        : parts.size() == 1 ? "conflict.one" : "conflict")
                .with("parts", Phrase.firstFew(parts, MOST_NAMED, part -> part));
    return new TrailConflict(clues, givens, minimal, words);
  }

  static TrailConflict of(TrailPuzzle puzzle, Obstacle obstacle) {
    List<Cell> cells = puzzle.geometry().list(obstacle.cells());
    List<Message> names = Lists.map(cells, puzzle::nameOf);
    Board board = puzzle.givens();
    List<TrailMove.Place> givens = new ArrayList<>();
    if (obstacle.kind() == Obstacle.Kind.WRONG_COLOUR
        || obstacle.kind() == Obstacle.Kind.COLOURS_DISAGREE) {
      cells.forEach(cell -> givens.add(new TrailMove.Place(board.numberAt(cell), cell)));
      givens.sort(Comparator.comparingInt(TrailMove.Place::number));
      names = Lists.map(givens, given -> describe(puzzle, given));
    }
    Phrase words =
        switch (obstacle.kind()) {
          case TWO_PARTS -> Phrase.of("conflict.two-parts").with("second", names.get(1));
          case UNEVEN_COLOURS ->
              Phrase.of("conflict.uneven-colours")
                  .withCount("more", cells.size())
                  .withCount("fewer", puzzle.lastNumber() - cells.size());
          case DEAD_ENDS ->
              Phrase.of("conflict.dead-ends")
                  .with("second", names.get(1))
                  .with("third", names.get(2));
          case WRONG_COLOUR -> Phrase.of("conflict.wrong-colour");
          case COLOURS_DISAGREE -> Phrase.of("conflict.colours").with("second", names.get(1));
        };
    return new TrailConflict(List.of(), givens, true, words.with("first", names.get(0)));
  }

  private static Message describe(TrailPuzzle puzzle, TrailMove.Place given) {
    return Phrase.of("conflict.given")
        .withNumber("number", given.number())
        .with("cell", puzzle.nameOf(given.cell()));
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
    return words.in(language, notation);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailConflict that
        && clues.equals(that.clues)
        && givens.equals(that.givens)
        && minimal == that.minimal
        && words.equals(that.words);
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
