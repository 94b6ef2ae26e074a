package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.words.Phrase;
import dev.gridpuzzle.words.SudokuSentences;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What {@link SudokuSolver#analyze} found out about a deal. Equal deals give equal analyses. */
public final class SudokuAnalysis implements Message {
  private final SudokuPuzzle puzzle;
  private final @Nullable List<SudokuMove> solution;
  private final double carelessChance;
  private final boolean fair;

  SudokuAnalysis(SudokuPuzzle puzzle) {
    this.puzzle = puzzle;
    this.solution = SudokuSolver.solve(SudokuState.of(puzzle)).orElse(null);
    this.carelessChance = CarelessPlayer.chance(puzzle);
    this.fair = SudokuAdvisor.wins(puzzle);
  }

  /** {@return true if a player who knows the whole deal can win it} */
  public boolean isWinnable() {
    return solution != null;
  }

  /** {@return a win with the fewest passes, one move for each round, if the deal is winnable} */
  public Optional<List<SudokuMove>> solution() {
    return Optional.ofNullable(solution);
  }

  /** {@return the fewest passes that win, if the deal is winnable} */
  public OptionalInt minPasses() {
    return solution == null ? OptionalInt.empty() : OptionalInt.of(solution.size() - Packed.CELLS);
  }

  /** {@return true if {@link SudokuAdvisor}, which never sees coming offers, wins the deal} */
  public boolean isFair() {
    return fair;
  }

  /**
   * {@return the chance to win, from 0 to 1, of a player who picks uniformly among the legal
   * placements and passes only when there is none} It is summed over every game, not sampled.
   */
  public double carelessChance() {
    return carelessChance;
  }

  /** {@return the band of the {@link #carelessChance}, if the deal is winnable} */
  public Optional<Difficulty> difficulty() {
    return isWinnable() ? Optional.of(CarelessPlayer.grade(carelessChance)) : Optional.empty();
  }

  /** {@return the findings in English} */
  public String message() {
    return in(Language.english());
  }

  @Override
  public String in(Language language, Notation notation) {
    if (!isWinnable()) {
      return Phrase.of("deal.unwinnable").in(language, notation);
    }
    int passes = minPasses().orElseThrow();
    return Phrase.of("deal.winnable")
        .with(
            "passes",
            Phrase.of(passes == 0 ? "deal.no-pass" : "deal.passes").withCount("count", passes))
        .with("grade", difficulty().orElseThrow())
        .with("chance", SudokuSentences.percent(carelessChance))
        .with("fairness", Phrase.of(fair ? "deal.fair" : "deal.unfair"))
        .in(language, notation);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SudokuAnalysis that && puzzle.equals(that.puzzle);
  }

  @Override
  public int hashCode() {
    return puzzle.hashCode();
  }

  @Override
  public String toString() {
    return message();
  }
}
