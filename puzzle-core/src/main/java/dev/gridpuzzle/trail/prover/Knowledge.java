package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Choices;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.NumberSet;
import dev.gridpuzzle.trail.model.Position;
import org.jspecify.annotations.Nullable;

/** The cells that each number may still take, as a reader of the proof so far knows them. */
final class Knowledge {
  final Clues clues;
  final Geometry geometry;
  final Workings workings;
  final int last;

  /** As in a position, but a number with one cell is not placed until a deduction says so. */
  final CellSet[] cells;

  NumberSet unplaced;
  CellSet empty;

  /** Whether a rule has found a contradiction that the cells do not show. */
  boolean broken;

  private CellSet @Nullable [] reach;

  /** Knows what the board shows at a glance: each number's open cells. */
  Knowledge(Clues clues, Position position, Workings workings) {
    this.workings = workings;
    this.clues = clues;
    geometry = position.geometry();
    last = position.last();
    cells = position.openCells();
    empty = position.empty();
    unplaced = position.missing();
  }

  Knowledge(Knowledge other) {
    clues = other.clues;
    workings = other.workings;
    workings.spend(other.last / 8);
    geometry = other.geometry;
    last = other.last;
    cells = other.cells.clone();
    unplaced = other.unplaced;
    empty = other.empty;
    broken = other.broken;
    reach = other.reach;
  }

  boolean isMissing(int number) {
    return unplaced.contains(number);
  }

  boolean isPlaced(int number) {
    return number >= 1 && number <= last && !isMissing(number);
  }

  /** Returns the nearest placed number above (1) or below (-1), or else last + 1 or 0. */
  int anchor(int number, int direction) {
    int anchor = number + direction;
    while (isMissing(anchor)) {
      anchor += direction;
    }
    return anchor;
  }

  /** Returns the lowest placed number, or last + 1 if there is none. */
  int lowestPlaced() {
    return anchor(0, 1);
  }

  /** Returns the numbers of the run that holds a missing number. */
  NumberSet run(int number) {
    return NumberSet.range(anchor(number, -1) + 1, anchor(number, 1) - 1);
  }

  /** Returns the first of some numbers that lies past a missing number's run, or {@code END}. */
  int afterRun(int number, NumberSet among) {
    return among.after(anchor(number, 1) - 1);
  }

  NumberSet numbersAt(int cell) {
    return unplaced.allowing(cells, cell);
  }

  /** Returns the missing numbers that are near enough to a cell. */
  NumberSet reaching(int cell) {
    return unplaced.allowing(reaches(), cell);
  }

  /** Returns a missing number's {@linkplain Choices#reach reach}. */
  CellSet reach(int number) {
    return reaches()[number];
  }

  private CellSet[] reaches() {
    if (reach == null) {
      workings.spend(8L * unplaced.size());
      reach = Choices.reach(geometry, cells, unplaced, empty);
    }
    return reach;
  }

  /** Returns the empty cells that no missing number but some can both take and reach. */
  CellSet reachedOnlyBy(NumberSet numbers) {
    workings.spend(unplaced.size());
    return empty.minus(Choices.cellsOfBoth(geometry, cells, reaches(), unplaced.minus(numbers)));
  }

  CellSet emptyAround(int cell) {
    return geometry.around(cell).and(empty);
  }

  /** Returns a missing neighbour of a number whose line has no empty cell beside a cell, or 0. */
  int neighbourOutOfTouch(int number, int cell) {
    for (int neighbour = number - 1; neighbour <= number + 1; neighbour += 2) {
      if (isMissing(neighbour)
          && clues.numbers.contains(neighbour)
          && !clues.line(neighbour).intersects(emptyAround(cell))) {
        return neighbour;
      }
    }
    return 0;
  }

  Effect placing(int number, int cell) {
    return Effect.placing(geometry, number, cell);
  }

  /** Returns the effect that leaves some cells to some numbers, and takes them from all others. */
  Effect reserving(NumberSet numbers, CellSet reserved) {
    return Effect.rulingOut(unplaced.minus(numbers), reserved);
  }

  /** Returns whether the effect changed anything. */
  boolean apply(Effect effect) {
    if (effect.isPlacement()
        && !(isMissing(effect.placed()) && cells[effect.placed()].intersects(effect.cells()))) {
      return false; // Another placement of the same round was there first.
    }
    broken |= effect.isContradiction();
    boolean changed = effect.isContradiction() || effect.isPlacement();
    NumberSet touched = effect.touched(unplaced);
    workings.spend(touched.size());
    for (int number = touched.first(); number != END; number = touched.after(number)) {
      if (effect.takesAny(number, cells[number])) {
        cells[number] = effect.leaves(number, cells[number]);
        changed = true;
      }
    }
    if (effect.isPlacement()) {
      unplaced = unplaced.minus(effect.numbers());
      empty = empty.minus(effect.cells());
      reach = null;
    }
    return changed;
  }

  boolean isChangedBy(Effect effect) {
    NumberSet touched = effect.touched(unplaced);
    for (int number = touched.first(); number != END; number = touched.after(number)) {
      if (effect.takesAny(number, cells[number])) {
        return true;
      }
    }
    return effect.isContradiction() || effect.isPlacement();
  }

  /** Returns the missing numbers that have exactly some count of cells. */
  NumberSet numbersWith(int count) {
    return unplaced.where(number -> cells[number].size() == count);
  }

  CellSet cellsWithoutNumber() {
    return empty.minus(Choices.cellsOf(cells, unplaced));
  }

  CellSet cellsWithOneNumber() {
    return Choices.cellsWithOneOf(geometry, cells, unplaced);
  }

  boolean isContradictory() {
    return broken || !numbersWith(0).isEmpty() || !cellsWithoutNumber().isEmpty();
  }
}
