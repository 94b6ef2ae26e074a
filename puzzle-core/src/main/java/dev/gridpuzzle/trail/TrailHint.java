package dev.gridpuzzle.trail;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.words.Phrase;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What {@link TrailAdvisor} tells a player. */
public final class TrailHint implements Message {
  private final TrailOutlook outlook;
  private final @Nullable TrailStep step;
  private final OptionalInt movesToUndo;
  private final List<Integer> wrongNumbers;

  TrailHint(
      TrailOutlook outlook,
      @Nullable TrailStep step,
      OptionalInt movesToUndo,
      List<Integer> wrongNumbers) {
    this.wrongNumbers = wrongNumbers;
    this.outlook = outlook;
    this.step = step;
    this.movesToUndo = movesToUndo;
  }

  /** {@return whether the position can be completed} */
  public TrailOutlook outlook() {
    return outlook;
  }

  /** {@return the easiest next placement, if the position is completable} */
  public Optional<TrailStep> step() {
    return Optional.ofNullable(step);
  }

  /** {@return the fewest moves to take back, as {@link TrailSolver#movesToUndo} gives them} */
  public OptionalInt movesToUndo() {
    return movesToUndo;
  }

  /**
   * {@return the player's numbers that are in the wrong cell at a dead end, in rising order} There
   * are none if the position is no dead end, the puzzle has no solution, or the steps ran out.
   * Without those numbers, the position can be completed.
   */
  public List<Integer> wrongNumbers() {
    return wrongNumbers;
  }

  /** {@return what to do, in English; {@link TrailStep#explanation} says why} */
  public String message() {
    return message(Notation.NUMBERS);
  }

  /**
   * {@return what to do, in one or two English sentences} {@link TrailStep#explanation} says why.
   *
   * @param notation how to write the board's numbers
   */
  public String message(Notation notation) {
    return in(Language.english(), notation);
  }

  @Override
  public String in(Language language, Notation notation) {
    Message words = outlook;
    if (step != null) {
      words =
          Phrase.of("hint.place")
              .withNumber("number", step.move().number())
              .with("cell", step.cellName());
    } else if (movesToUndo.orElse(0) > 0) {
      words =
          Phrase.of("hint.take-back")
              .with("outlook", outlook)
              .withCount("count", movesToUndo.getAsInt());
    }
    return words.in(language, notation);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailHint that
        && outlook == that.outlook
        && movesToUndo.equals(that.movesToUndo)
        && wrongNumbers.equals(that.wrongNumbers)
        && Objects.equals(step, that.step);
  }

  @Override
  public int hashCode() {
    return Objects.hash(outlook, step, movesToUndo);
  }

  @Override
  public String toString() {
    return message();
  }
}
