package dev.gridpuzzle.trail.wide;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.Tally;
import java.util.Arrays;

/**
 * How a model person finds the next placement where no move is plain: by counting steps from placed
 * numbers, and by narrowing round after round. It notes how many facts the simplest placement
 * takes.
 */
final class WideDeliberation {
  final Rounds rounds;

  /** Its first entries are the numbers of the simplest placements. There may be none. */
  final int[] simplest;

  int simplestCount;

  /** How many facts each of them rests on, the conclusion included. */
  int facts;

  /** How many placements it found on the way, however many facts they take. */
  int decidedCount;

  private final Filling board;
  private final FactCount count;
  private final boolean[] decided;
  private final long[] withOneNumber;

  WideDeliberation(Filling board) {
    this.board = board;
    rounds = new Rounds(board);
    count = new FactCount(board, rounds);
    simplest = new int[board.missing.length];
    decided = new boolean[simplest.length + 1];
    withOneNumber = new long[board.words];
  }

  /** Looks at the board as it is now. It may stop where any placement would take too many facts. */
  void think(int mostFacts) {
    simplestCount = 0;
    decidedCount = 0;
    facts = Integer.MAX_VALUE;
    Arrays.fill(decided, false);
    rounds.restart();
    // A placement that shows only in a later round takes a fact for each round.
    do {
      weigh(rounds.last());
    } while (facts > rounds.count() + 1
        && facts > Tally.FEW_FACTS
        && rounds.count() <= mostFacts
        && rounds.advance());
  }

  /** Weighs the placements that a round has newly decided. */
  private void weigh(CellTable cells) {
    for (int word = 0; word < board.words; word++) {
      withOneNumber[word] = board.cellsWithOneNumber(cells, word);
    }
    for (int i = 0; i < board.missingCount; i++) {
      int number = board.missing[i];
      int size = 0;
      int lonely = END;
      for (int word = 0; !decided[number] && word < board.words; word++) {
        long own = cells.word(number, word) & withOneNumber[word];
        lonely = own == 0 ? lonely : 64 * word + Long.numberOfTrailingZeros(own);
        size += Long.bitCount(cells.word(number, word));
      }
      int least = Integer.MAX_VALUE;
      if (size == 1) {
        least = count.forNumber(number, cells.nextCell(number, 0), facts);
      }
      if (lonely != END) {
        least = rounds.count() == 1 ? 1 : Math.min(least, count.forCell(number, lonely, facts));
      }
      if (least < Integer.MAX_VALUE) {
        note(number, least);
      }
    }
  }

  private void note(int number, int itsFacts) {
    decided[number] = true;
    decidedCount++;
    if (itsFacts <= facts) {
      simplestCount = itsFacts == facts ? simplestCount : 0;
      simplest[simplestCount++] = number;
      facts = itsFacts;
    }
  }
}
