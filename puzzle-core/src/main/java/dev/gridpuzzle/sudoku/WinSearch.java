package dev.gridpuzzle.sudoku;

import java.util.BitSet;
import java.util.List;

/** Decides whether a known deal can be won by a given round, remembering what cannot. */
final class WinSearch {
  private final BoardGraph graph = BoardGraph.INSTANCE;
  private final List<SudokuOffer> offers;
  private final int rounds;
  private final BitSet hopeless = new BitSet();

  /** Allows a count of passes over the whole game. */
  WinSearch(SudokuPuzzle deal, int passes) {
    offers = deal.offers();
    rounds = Math.min(offers.size(), Packed.CELLS + passes);
  }

  boolean canWin(SudokuState state) {
    int board = Packed.of(state.board());
    return canWin(graph.nodeOf(board), Packed.filled(board), state.round());
  }

  private boolean canWin(int node, int filled, int round) {
    if (round + Packed.CELLS - filled > rounds) {
      return false;
    }
    if (filled == Packed.CELLS) {
      return true;
    }
    int key = node * (SudokuPuzzle.MAX_PASSES + 1) + round - filled;
    if (hopeless.get(key)) {
      return false;
    }
    SudokuOffer offer = offers.get(round);
    boolean winnable =
        canWinByPlacing(offer.first(), node, filled, round)
            || canWinByPlacing(offer.second(), node, filled, round)
            || canWin(node, filled, round + 1);
    hopeless.set(key, !winnable);
    return winnable;
  }

  private boolean canWinByPlacing(int number, int node, int filled, int round) {
    for (int edge = graph.firstEdge(node, number);
        edge < graph.firstEdge(node, number + 1);
        edge++) {
      if (canWin(graph.target(edge), filled + 1, round + 1)) {
        return true;
      }
    }
    return false;
  }
}
