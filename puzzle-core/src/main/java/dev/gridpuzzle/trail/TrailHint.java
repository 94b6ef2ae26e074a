package dev.gridpuzzle.trail;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.internal.Prose;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What {@link TrailAdvisor} tells a player. */
public final class TrailHint {
  private final TrailOutlook outlook;
  private final @Nullable TrailStep step;
  private final OptionalInt movesToUndo;

  TrailHint(TrailOutlook outlook, @Nullable TrailStep step, OptionalInt movesToUndo) {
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

  /** {@return what to do, in English; {@link TrailStep#explanation} says why} */
  public String message() {
    return message(Notation.NUMBERS);
  }

  /**
   * Says what to do. {@link TrailStep#explanation} says why.
   *
   * @param notation how to write the board's numbers
   * @return one or two English sentences
   */
  public String message(Notation notation) {
    requireNonNull(notation, "notation");
    if (step != null) {
      TrailMove.Place move = step.move();
      return "Place " + notation.write(move.number()) + " in " + Wording.cell(move.cell()) + ".";
    }
    return movesToUndo.orElse(0) == 0
        ? outlook.message()
        : outlook.message()
            + " Take back "
            + Prose.count(movesToUndo.getAsInt(), "move.", "moves.");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailHint that
        && outlook == that.outlook
        && movesToUndo.equals(that.movesToUndo)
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
