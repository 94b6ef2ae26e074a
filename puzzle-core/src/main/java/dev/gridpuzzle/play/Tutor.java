package dev.gridpuzzle.play;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Reason;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Gives out the hint for one position, a stage at a time. The hint is worked out only once.
 *
 * @param budget the most work for a hint, a check or the solution
 * @param lesson the hint, or null until it is asked for
 * @param shown how many of its stages the player has seen
 */
record Tutor<M extends Move>(Budget budget, @Nullable Lesson<M> lesson, int shown) {
  /** Returns the tutor for another position. */
  Tutor<M> reset() {
    return new Tutor<>(budget, null, 0);
  }

  Tutor<M> withBudget(Budget changed) {
    return new Tutor<>(requireNonNull(changed, "budget"), lesson, shown);
  }

  /** Shows some more stages, or as many as are left. */
  Tutor<M> advance(Game<?, M> game, int stages) {
    Lesson<M> taught = lesson == null ? game.lesson(budget) : lesson;
    return new Tutor<>(budget, taught, shown + Math.min(stages, taught.stages().size() - shown));
  }

  /** Returns the latest stage, or the whole hint in its own order. */
  Notice notice(boolean whole) {
    return whole ? requireNonNull(lesson).whole() : requireNonNull(lesson).stages().get(shown - 1);
  }

  OptionalInt stagesLeft() {
    return lesson == null ? OptionalInt.empty() : OptionalInt.of(lesson.stages().size() - shown);
  }

  /** Returns the hint's move, once the last stage has told it. */
  Optional<M> toldMove() {
    return lesson != null && shown == lesson.stages().size() ? lesson.move() : Optional.empty();
  }

  List<Reason> reasonsShown() {
    List<Reason> reasons = lesson == null ? List.of() : lesson.reasons();
    // The first stage only says where to look.
    return reasons.subList(0, Math.min(reasons.size(), Math.max(0, shown - 1)));
  }
}
