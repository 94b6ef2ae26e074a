package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.internal.SplitMix;
import org.jspecify.annotations.Nullable;

/** Turns a seed into a deal. A seed keeps its deal in every release, so no result may change. */
final class Dealer {
  /** The rarest grade succeeds about once in 30 attempts, so no seed gets this far. */
  private static final int ATTEMPT_LIMIT = 100_000;

  private static final int STREAM = 4;

  /** Bags that numbers are drawn from. Which number is the favourite is drawn for each deal. */
  private static final int[] UNIFORM = {0, 1, 2, 3};

  private static final int[] LOPSIDED = {0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 3};

  private Dealer() {}

  static Generated<SudokuPuzzle> deal(long seed, @Nullable Difficulty wanted) {
    SplitMix random = SplitMix.of(seed, STREAM);
    // Start as if no grade were wanted, so that asking for a seed's own grade gives the same deal.
    int[] bag = UNIFORM;
    for (int attempt = 0; attempt < ATTEMPT_LIMIT; attempt++) {
      SudokuPuzzle deal = draw(random, bag);
      if (SudokuAdvisor.wins(deal)) {
        Difficulty grade = CarelessPlayer.grade(CarelessPlayer.chance(deal));
        if (wanted == null || grade == wanted) {
          return Generated.of(deal, seed, grade);
        }
        bag = wanted.compareTo(Difficulty.HARD) < 0 ? UNIFORM : LOPSIDED;
      }
    }
    throw new IllegalStateException("Seed " + seed + " gave no deal");
  }

  private static SudokuPuzzle draw(SplitMix random, int[] bag) {
    int[] byFavour = random.shuffledRange(1, SudokuPuzzle.LAST_NUMBER);
    int[] numbers = new int[2 * SudokuPuzzle.MAX_ROUNDS];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = byFavour[bag[random.nextInt(bag.length)]];
    }
    return SudokuPuzzle.of(numbers);
  }
}
