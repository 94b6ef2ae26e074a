package dev.gridpuzzle.sudoku;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Plays every game of a deal on a board of nine digits, with no symmetry and no shared code. */
final class BruteForce {
  static final int NEVER = 99;

  private final List<SudokuOffer> offers;
  private final Map<String, Integer> passes = new HashMap<>();
  private final Map<String, Double> chances = new HashMap<>();

  BruteForce(SudokuPuzzle deal) {
    offers = deal.offers();
  }

  int fewestPasses(String board, int round, int used) {
    if (used > 3 || !board.contains("0") || round == offers.size()) {
      return used > 3 || board.contains("0") ? NEVER : used;
    }
    Integer known = passes.get(board + used);
    if (known == null) {
      known = NEVER;
      for (String next : placements(board, round)) {
        known = known == used ? known : Math.min(known, fewestPasses(next, round + 1, used));
      }
      known = known <= used + 1 ? known : Math.min(known, fewestPasses(board, round + 1, used + 1));
      passes.put(board + used, known);
    }
    return known;
  }

  double carelessChance(String board, int round, int used) {
    if (used > 3 || !board.contains("0") || round == offers.size()) {
      return used > 3 || board.contains("0") ? 0 : 1;
    }
    Double known = chances.get(board + used);
    if (known == null) {
      known =
          placements(board, round).stream()
              .mapToDouble(next -> carelessChance(next, round + 1, used))
              .average()
              .orElseGet(() -> carelessChance(board, round + 1, used + 1));
      chances.put(board + used, known);
    }
    return known;
  }

  private List<String> placements(String board, int round) {
    List<String> next = new ArrayList<>();
    for (char digit = '1'; digit <= '4'; digit++) {
      for (int cell = 0; offers.get(round).contains(digit - '0') && cell < 9; cell++) {
        boolean fits = board.charAt(cell) == '0';
        for (int other = 0; fits && other < 9; other++) {
          int distance = Math.abs(cell / 3 - other / 3) + Math.abs(cell % 3 - other % 3);
          fits = distance != 1 || board.charAt(other) != digit;
        }
        if (fits) {
          next.add(board.substring(0, cell) + digit + board.substring(cell + 1));
        }
      }
    }
    return next;
  }
}
