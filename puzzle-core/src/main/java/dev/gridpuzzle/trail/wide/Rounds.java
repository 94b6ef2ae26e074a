package dev.gridpuzzle.trail.wide;

import dev.gridpuzzle.trail.model.CellSet;
import java.util.ArrayList;
import java.util.List;

/**
 * The cells left to the missing numbers of a board after each round of narrowing. Round 0 holds the
 * open cells. Later rounds also keep a number within its <em>reach</em>: the cells of its colour
 * that are few enough steps from the nearest placed number on each side, over empty cells only.
 */
final class Rounds {
  final CellTable reach;

  private final Filling board;
  private final CellTable waves;

  /** The tables are used again for each position. */
  private final List<CellTable> tables = new ArrayList<>();

  private int count;

  Rounds(Filling board) {
    this.board = board;
    reach = new CellTable(board.geometry);
    waves = new CellTable(board.geometry);
    tables.add(board.open);
  }

  /** Goes back to round 0, of the board as it is now. */
  void restart() {
    count = 1;
  }

  int count() {
    return count;
  }

  CellTable get(int round) {
    return tables.get(round);
  }

  CellTable last() {
    return get(count - 1);
  }

  /** Adds a round, unless it would change nothing. */
  boolean advance() {
    if (count == 1) {
      findReach();
    }
    if (count == tables.size()) {
      tables.add(new CellTable(board.geometry));
    }
    CellTable before = last();
    CellTable after = get(count);
    long lost = 0;
    for (int i = 0; i < board.missingCount; i++) {
      int number = board.missing[i];
      for (int word = 0; word < board.words; word++) {
        long kept = before.word(number, word) & reach.word(number, word);
        kept = board.beside(before, number - 1, word, kept);
        kept = board.beside(before, number + 1, word, kept);
        after.set(number, word, kept);
        lost |= kept ^ before.word(number, word);
      }
    }
    count += lost == 0 ? 0 : 1;
    return lost != 0;
  }

  private void findReach() {
    for (int i = 0; i < board.missingCount; i++) {
      spread(reach, board.missing[i], board.missing[i] - 1);
    }
    for (int i = board.missingCount - 1; i >= 0; i--) {
      int number = board.missing[i];
      spread(waves, number, number + 1);
      CellSet colour = board.colours.cellsOf(number);
      for (int word = 0; word < board.words; word++) {
        long both = reach.word(number, word) & waves.word(number, word);
        reach.set(number, word, both & colour.word(word));
      }
    }
  }

  /** Gives a number the empty cells that are at most one step from those of a neighbour. */
  private void spread(CellTable table, int number, int neighbour) {
    CellTable from = board.isMissing(neighbour) ? table : board.open;
    boolean pastTheEnd = neighbour < 1 || neighbour > board.missing.length;
    for (int word = 0; word < board.words; word++) {
      long near = pastTheEnd ? -1 : from.word(neighbour, word) | from.touching(neighbour, word);
      table.set(number, word, near & board.empty[word]);
    }
  }
}
