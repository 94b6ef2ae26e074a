package dev.gridpuzzle.trail.wide;

/** The reasoning of the easy and the medium grade, which narrows once and then places a number. */
final class WideSingles {
  private final Filling board;
  private final CellTable narrowed;

  /** The placements that a round has found. */
  private final int[] numbers;

  private final int[] cells;
  private int found;

  WideSingles(Filling board) {
    this.board = board;
    narrowed = new CellTable(board.geometry);
    numbers = new int[2 * board.missing.length];
    cells = numbers.clone();
  }

  /** Places all that the grade can. What it ends with does not depend on the order. */
  void run(boolean medium) {
    do {
      board.makePlainMoves();
      found = 0;
      for (int i = 0; i < board.missingCount; i++) {
        narrow(board.missing[i], medium);
      }
      for (int word = 0; medium && word < board.words; word++) {
        findCellsWithOneNumber(word);
      }
      for (int i = 0; i < found; i++) {
        if (board.isMissing(numbers[i])) {
          board.place(numbers[i], cells[i]);
        }
      }
    } while (found > 0);
  }

  private void narrow(int number, boolean byColour) {
    int count = 0;
    for (int word = 0; word < board.words; word++) {
      long kept = board.open.word(number, word);
      kept &= byColour ? board.colours.cellsOf(number).word(word) : kept;
      kept = board.beside(board.open, number - 1, word, kept);
      kept = board.beside(board.open, number + 1, word, kept);
      narrowed.set(number, word, kept);
      count += Long.bitCount(kept);
    }
    if (count == 1) {
      note(number, narrowed.nextCell(number, 0));
    }
  }

  private void findCellsWithOneNumber(int word) {
    long lonely = board.cellsWithOneNumber(narrowed, word);
    for (int i = 0; lonely != 0; i++) {
      long own = narrowed.word(board.missing[i], word) & lonely;
      if (own != 0) {
        note(board.missing[i], 64 * word + Long.numberOfTrailingZeros(own));
        lonely &= ~own;
      }
    }
  }

  private void note(int number, int cell) {
    numbers[found] = number;
    cells[found++] = cell;
  }
}
