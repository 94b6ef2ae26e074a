package dev.gridpuzzle.cli.output;

import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.verify.Report;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;

/** Labels a board that was read. A seed is kept only if it really gives that board. */
public final class Relabeller {
  /** A board that was made with other options must not cost a long search in vain. */
  private static final Budget SHORT_SEARCH = Budget.ofSteps(1_000_000);

  private Relabeller() {}

  public static Labelled label(Content content, OptionalLong claimedSeed, Report report) {
    Labelled unseeded = new Labelled(content, OptionalLong.empty(), report.difficulty());
    if (claimedSeed.isEmpty() || report.difficulty().isEmpty()) {
      return unseeded;
    }
    long seed = claimedSeed.getAsLong();
    Difficulty grade = report.difficulty().get();
    if (content instanceof Content.Trail trail) {
      TrailPuzzle puzzle = trail.puzzle();
      return remade(puzzle, seed, board -> board.withDifficulty(grade))
          .or(() -> remade(puzzle, seed, board -> board.withLevel(report.level().orElse(0))))
          .orElse(unseeded);
    }
    if (content instanceof Content.Sudoku) {
      Labelled deal =
          Labelled.ofDeal(SudokuGenerator.standard().withDifficulty(grade).generate(seed));
      return deal.content().equals(content) ? deal : unseeded;
    }
    return unseeded;
  }

  private static Optional<Labelled> remade(
      TrailPuzzle puzzle, long seed, UnaryOperator<TrailGenerator> rank) {
    try {
      TrailGenerator generator = rank.apply(generatorOf(puzzle));
      return generator
          .generate(seed, Labelled.isClassic(generator) ? Budget.standard() : SHORT_SEARCH)
          .filter(made -> made.puzzle().equals(puzzle))
          .map(made -> Labelled.ofTrail(made, Labelled.optionsOf(generator)));
    } catch (IllegalArgumentException | IllegalStateException outOfReach) {
      return Optional.empty();
    }
  }

  /** A file names no options, so this takes those that the board itself shows. */
  private static TrailGenerator generatorOf(TrailPuzzle puzzle) {
    Optional<Cell> start = puzzle.startCell();
    TrailGenerator generator =
        TrailGenerator.of(puzzle.variant(), puzzle.givens()).withHiddenEnds(start.isEmpty());
    return Labelled.isClassic(generator) ? generator.withStartCell(start.orElseThrow()) : generator;
  }
}
