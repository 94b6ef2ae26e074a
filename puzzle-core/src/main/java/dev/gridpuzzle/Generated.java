package dev.gridpuzzle;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle with the seed that made it and its exact grade. Two are equal if all three are.
 *
 * @param <P> the type of puzzle
 */
public final class Generated<P> {
  private final P puzzle;
  private final long seed;
  private final Difficulty difficulty;

  private Generated(P puzzle, long seed, Difficulty difficulty) {
    this.puzzle = requireNonNull(puzzle, "puzzle");
    this.seed = seed;
    this.difficulty = requireNonNull(difficulty, "difficulty");
  }

  /**
   * Labels a puzzle. The label is taken on trust.
   *
   * @param <P> the type of puzzle
   * @param puzzle the puzzle
   * @param seed its seed
   * @param difficulty its grade
   * @return the labelled puzzle
   */
  public static <P> Generated<P> of(P puzzle, long seed, Difficulty difficulty) {
    return new Generated<>(puzzle, seed, difficulty);
  }

  /** {@return the puzzle} */
  public P puzzle() {
    return puzzle;
  }

  /** {@return the seed, which with the grade, and a trail's size and start, gives it again} */
  public long seed() {
    return seed;
  }

  /** {@return the grade, whether or not one was asked for} */
  public Difficulty difficulty() {
    return difficulty;
  }

  /** {@return the words that find the puzzle again, such as "Seed 7, medium"} */
  public String label() {
    return "Seed " + seed + ", " + difficulty.label();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Generated<?> that
        && puzzle.equals(that.puzzle)
        && seed == that.seed
        && difficulty == that.difficulty;
  }

  @Override
  public int hashCode() {
    return Objects.hash(puzzle, seed, difficulty);
  }

  @Override
  public String toString() {
    return "Generated[seed " + seed + ", " + difficulty.label() + ": " + puzzle + "]";
  }
}
