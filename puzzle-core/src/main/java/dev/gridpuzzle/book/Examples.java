package dev.gridpuzzle.book;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import java.util.function.Predicate;

/** Finds the small, easy puzzle by which a book explains a variant's rules. */
final class Examples {
  private static final int FIRST_SEED = 1;
  private static final int SEEDS_TRIED = 100;

  private Examples() {}

  /** Passes over a puzzle that would give away one of the book's answers, as long as it can. */
  static TrailPuzzle find(Variant variant, Predicate<Board> isInBook) {
    for (int seed = FIRST_SEED; ; seed++) {
      TrailPuzzle puzzle = generator(variant).generate(seed).puzzle();
      Board solution = TrailSolver.complete(TrailState.of(puzzle)).orElseThrow();
      if (!isInBook.test(solution) || seed == FIRST_SEED + SEEDS_TRIED) {
        return puzzle;
      }
    }
  }

  private static TrailGenerator generator(Variant variant) {
    return switch (variant) {
      case EDGES -> TrailGenerator.standard().withSize(4).withLevel(2);
      case HIDOKU -> TrailGenerator.of(variant, 4).withLevel(1);
      case NUMBRIX, HEX -> TrailGenerator.of(variant, 5).withLevel(1);
    };
  }
}
