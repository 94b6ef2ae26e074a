package dev.gridpuzzle.trail.wide;

import static dev.gridpuzzle.trail.model.IndexSet.END;

/** Two or three numbers with only as many cells between them keep all others out of those. */
final class Groups {
  private static final int LARGEST = 3;

  private final Candidates left;
  private final int[] cells = new int[LARGEST];

  Groups(Candidates left) {
    this.left = left;
  }

  /** Applies the pairs and triples that a number belongs to. */
  void reserveThoseOf(int number) {
    if (!isSmall(number)) {
      return;
    }
    int count = addCells(number, 0);
    reserveIfFull(count);
    // The third cell of a triple comes from a number that shares one of these two.
    for (int i = 0; count == 2 && i < count; i++) {
      for (int other = left.nextNumber(cells[i], 0);
          other != END;
          other = left.nextNumber(cells[i], other + 1)) {
        if (isSmall(other) && addCells(other, count) == LARGEST) {
          reserveIfFull(LARGEST);
        }
      }
    }
  }

  private boolean isSmall(int number) {
    return left.countCells(number) > 1 && left.countCells(number) <= LARGEST;
  }

  /** Adds a number's cells to the first few, and returns the new count, which may be too high. */
  private int addCells(int number, int known) {
    int count = known;
    for (int cell = left.nextCell(number, 0); cell != END; cell = left.nextCell(number, cell + 1)) {
      if (known == 0 || (cell != cells[0] && cell != cells[1])) {
        cells[Math.min(count++, LARGEST - 1)] = cell;
      }
    }
    return count;
  }

  /**
   * If as many numbers as cells are confined to the first few cells, all other numbers lose them.
   */
  private void reserveIfFull(int count) {
    int[] members = new int[LARGEST];
    int found = 0;
    // Each member has two of these cells, so it has one of any but the last.
    for (int i = 0; i < count - 1; i++) {
      for (int number = left.nextNumber(cells[i], 0);
          number != END && found < count;
          number = left.nextNumber(cells[i], number + 1)) {
        if (isSmall(number) && isConfined(number, count) && !holds(members, number)) {
          members[found++] = number;
        }
      }
    }
    for (int i = 0; found == count && i < count; i++) {
      for (int number = left.nextNumber(cells[i], 0);
          number != END;
          number = left.nextNumber(cells[i], number + 1)) {
        if (!holds(members, number)) {
          left.remove(number, cells[i]);
        }
      }
    }
  }

  private boolean isConfined(int number, int count) {
    int inside = 0;
    for (int i = 0; i < count; i++) {
      inside += left.allows(number, cells[i]) ? 1 : 0;
    }
    return inside == left.countCells(number);
  }

  private static boolean holds(int[] members, int number) {
    return members[0] == number || members[1] == number || members[2] == number;
  }
}
