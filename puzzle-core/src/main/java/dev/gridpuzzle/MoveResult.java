package dev.gridpuzzle;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Function;

/**
 * What came of a move: {@link Accepted} or {@link Rejected}.
 *
 * @param <S> what an accepted move leads to: a state or a {@link History}
 */
public sealed interface MoveResult<S> {
  /**
   * {@return what a move that is known to be legal led to}
   *
   * @throws IllegalStateException if the move was rejected, with the violation's message
   */
  S orElseThrow();

  /** {@return the rule that the move broke, or empty if it was accepted} */
  default Optional<RuleViolation> rejection() {
    return this instanceof Rejected<S> rejected
        ? Optional.of(rejected.violation())
        : Optional.empty();
  }

  /**
   * {@return an accepted result with a function applied to it, or the same rejection}
   *
   * @param <T> what the function gives
   * @param next what to make of what the move led to
   */
  default <T> MoveResult<T> map(Function<? super S, ? extends T> next) {
    requireNonNull(next, "next");
    return this instanceof Rejected<S> rejected
        ? new Rejected<>(rejected.violation())
        : new Accepted<>(next.apply(orElseThrow()));
  }

  /**
   * The move kept the rules.
   *
   * @param <S> the type of {@code next}
   * @param next what the move led to
   */
  record Accepted<S>(S next) implements MoveResult<S> {
    /**
     * Accepts a move.
     *
     * @param next what the move led to
     */
    public Accepted {
      requireNonNull(next, "next");
    }

    @Override
    public S orElseThrow() {
      return next;
    }
  }

  /**
   * The move broke a rule and changed nothing.
   *
   * @param <S> what an accepted move would have led to
   * @param violation the first rule broken
   */
  record Rejected<S>(RuleViolation violation) implements MoveResult<S> {
    /**
     * Rejects a move.
     *
     * @param violation the first rule broken
     */
    public Rejected {
      requireNonNull(violation, "violation");
    }

    @Override
    public S orElseThrow() {
      throw new IllegalStateException(violation.toString());
    }
  }
}
