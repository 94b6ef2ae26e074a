package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.Difficulty;

/** The player who picks any legal placement at random, and passes only when there is none. */
final class CarelessPlayer {
  /** Far above the rounding of the sums, so a chance exactly on a bound gets the easier grade. */
  private static final double ROUNDING = 1e-12;

  private CarelessPlayer() {}

  /** Follows the chance of standing on each board, round by round. */
  static double chance(SudokuPuzzle deal) {
    BoardGraph graph = BoardGraph.INSTANCE;
    double[] chances = new double[graph.size()];
    chances[0] = 1;
    for (int round = 0; round < Math.min(deal.offers().size(), SudokuPuzzle.MAX_ROUNDS); round++) {
      // A board that is too empty for its round has passed four times, and is left behind.
      int emptiest = graph.firstOfFill(Math.max(0, round - SudokuPuzzle.MAX_PASSES));
      int fullest = graph.firstOfFill(Math.min(round + 1, Packed.CELLS)) - 1;
      SudokuOffer offer = deal.offers().get(round);
      // Fuller boards go first, so no chance moves twice in a round.
      for (int node = fullest; node >= emptiest; node--) {
        if (chances[node] > 0) {
          spread(graph, chances, node, offer);
        }
      }
    }
    double won = 0;
    for (int node = graph.firstOfFill(Packed.CELLS); node < chances.length; node++) {
      won += chances[node];
    }
    return Math.min(won, 1);
  }

  private static void spread(BoardGraph graph, double[] chances, int node, SudokuOffer offer) {
    int first = graph.firstEdge(node, offer.first());
    int firstEnd = graph.firstEdge(node, offer.first() + 1);
    int second = graph.firstEdge(node, offer.second());
    int secondEnd =
        offer.second() == offer.first() ? second : graph.firstEdge(node, offer.second() + 1);
    int placements = firstEnd - first + secondEnd - second;
    if (placements > 0) {
      double share = chances[node] / placements;
      chances[node] = 0;
      for (int edge = first; edge < firstEnd; edge++) {
        chances[graph.target(edge)] += share;
      }
      for (int edge = second; edge < secondEnd; edge++) {
        chances[graph.target(edge)] += share;
      }
    }
  }

  static Difficulty grade(double chance) {
    if (chance >= 0.9 - ROUNDING) {
      return Difficulty.EASY;
    }
    if (chance >= 0.6 - ROUNDING) {
      return Difficulty.MEDIUM;
    }
    return chance >= 0.3 - ROUNDING ? Difficulty.HARD : Difficulty.EXPERT;
  }
}
