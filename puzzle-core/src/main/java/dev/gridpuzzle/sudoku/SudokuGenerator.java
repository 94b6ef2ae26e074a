package dev.gridpuzzle.sudoku;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.internal.OptionText;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Deals twelve offers that are fair: {@link SudokuAdvisor} wins them without seeing ahead.
 *
 * <p>The same options and seed give the same deal on every JDK and in every release. If you leave
 * the grade to the seed, and later ask for the one that it gave, you get the same deal.
 */
public final class SudokuGenerator {
  private static final SudokuGenerator STANDARD = new SudokuGenerator(null);

  private final @Nullable Difficulty difficulty;

  private SudokuGenerator(@Nullable Difficulty difficulty) {
    this.difficulty = difficulty;
  }

  /** {@return the generator of deals with uniform numbers, which are nearly all easy or medium} */
  public static SudokuGenerator standard() {
    return STANDARD;
  }

  /**
   * {@return a generator like this one, for a grade} Hard and expert deals favour some numbers over
   * others.
   *
   * @param difficulty the band of the careless player's chance
   * @throws IllegalArgumentException for {@link Difficulty#EXTREME}
   */
  public SudokuGenerator withDifficulty(Difficulty difficulty) {
    if (requireNonNull(difficulty, "difficulty") == Difficulty.EXTREME) {
      throw new IllegalArgumentException("No deal is extreme: the hardest grade is expert");
    }
    return new SudokuGenerator(difficulty);
  }

  /**
   * {@return the generator that a text of options describes}
   *
   * @param options what {@link #options} wrote
   * @throws IllegalArgumentException if an option is unknown, or its value is out of range
   */
  public static SudokuGenerator parse(String options) {
    String grade = OptionText.parse(options, List.of("difficulty")).get("difficulty");
    return grade == null ? STANDARD : STANDARD.withDifficulty(Difficulty.parse(grade));
  }

  /** {@return the options, such as {@code difficulty=hard}, which later releases can parse too} */
  public String options() {
    return difficulty == null ? "" : "difficulty=" + difficulty.label();
  }

  /**
   * {@return a seed's deal, with its seed and grade}
   *
   * @param seed any number
   */
  public Generated<SudokuPuzzle> generate(long seed) {
    return Dealer.deal(seed, difficulty);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SudokuGenerator that && difficulty == that.difficulty;
  }

  @Override
  public int hashCode() {
    return Objects.hashCode(difficulty);
  }

  @Override
  public String toString() {
    return "SudokuGenerator[difficulty=" + (difficulty == null ? "any" : difficulty) + "]";
  }
}
