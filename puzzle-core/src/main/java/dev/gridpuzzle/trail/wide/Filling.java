package dev.gridpuzzle.trail.wide;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Choices;
import dev.gridpuzzle.trail.model.Colours;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.NumberSet;
import dev.gridpuzzle.trail.model.Position;

/** A board that is being filled, with each number's open cells. It remembers nothing else. */
final class Filling {
  final Geometry geometry;
  final Colours colours;
  final CellSet[] open;
  NumberSet missing;
  CellSet empty;

  Filling(Position position) {
    geometry = position.geometry();
    colours = Colours.of(position);
    open = position.openCells();
    missing = position.missing();
    empty = position.empty();
  }

  void place(int number, int cell) {
    CellSet before = empty;
    missing = missing.without(number);
    empty = empty.without(cell);
    for (int other = missing.first(); other != END; other = missing.after(other)) {
      if (open[other].contains(cell)) {
        open[other] = open[other].equals(before) ? empty : open[other].without(cell);
      }
    }
    open[number] = CellSet.of(cell);
    for (int neighbour = number - 1; neighbour <= number + 1; neighbour += 2) {
      if (missing.contains(neighbour)) {
        open[neighbour] = open[neighbour].and(geometry.around(cell));
      }
    }
  }

  /** Returns the numbers that have one open cell. */
  NumberSet plain() {
    return missing.where(number -> open[number].isSingle());
  }

  /** Makes all the placements that one round of the easy or medium grade sees, if there are any. */
  boolean placeSingles(boolean medium) {
    CellSet[] narrowed = open.clone();
    for (int number = missing.first(); number != END; number = missing.after(number)) {
      narrowed[number] =
          (medium ? open[number].and(colours.cellsOf(number)) : open[number])
              .and(geometry.touching(open[number - 1]))
              .and(geometry.touching(open[number + 1]));
    }
    CellSet lonely = medium ? Choices.cellsWithOneOf(geometry, narrowed, missing) : CellSet.NONE;
    NumberSet found =
        missing.where(number -> narrowed[number].isSingle() || narrowed[number].intersects(lonely));
    for (int number = found.first(); number != END; number = found.after(number)) {
      CellSet cells = narrowed[number];
      place(number, (cells.isSingle() ? cells : cells.and(lonely)).first());
    }
    return !found.isEmpty();
  }
}
