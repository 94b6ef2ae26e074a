package dev.gridpuzzle.trail.setting;

import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Position;

/** The solution of a draft: each number's cell, and each cell's number. It is immutable. */
final class Path {
  /** Without diagonals few places allow a change, so it looks at several. */
  private static final int PLACES_TRIED = 32;

  final Layout layout;
  final Position solution;

  private final int[] cells;
  private final int[] numbers;

  Path(Layout layout, int[] cells) {
    this.layout = layout;
    this.cells = cells;
    numbers = new int[64 * layout.geometry.words()];
    CellSet[] placed = Position.anywhere(layout.geometry);
    for (int number = 1; number <= cells.length; number++) {
      numbers[cellOf(number)] = number;
      placed[number] = layout.single(cellOf(number));
    }
    solution = new Position(layout.geometry, placed);
  }

  int last() {
    return cells.length;
  }

  int cellOf(int number) {
    return cells[number - 1];
  }

  int numberAt(int cell) {
    return numbers[cell];
  }

  /** Returns a path that runs backwards through one stretch, or this one if it finds none. */
  Path rerouted(SplitMix random) {
    for (int tried = 0; tried < PLACES_TRIED; tried++) {
      int before = 1 + random.nextInt(last());
      int to = numberAt(Draft.draw(around(before), random));
      if (to > before + 1 && (to == last() || around(before + 1).contains(cellOf(to + 1)))) {
        int[] changed = cells.clone();
        for (int number = before + 1; number <= to; number++) {
          changed[number - 1] = cellOf(before + 1 + to - number);
        }
        return new Path(layout, changed);
      }
    }
    return this;
  }

  private CellSet around(int number) {
    return layout.geometry.around(cellOf(number));
  }
}
