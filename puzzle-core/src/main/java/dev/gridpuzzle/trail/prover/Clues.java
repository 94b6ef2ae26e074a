package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;
import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.NumberSet;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.words.CellNames;
import dev.gridpuzzle.words.TrailWording;
import org.jspecify.annotations.Nullable;

/** What a puzzle's reasons may speak of: its board, the names of its cells, and its clues. */
public final class Clues {
  final Geometry geometry;
  final TrailWording wording;

  /** The numbers that have a clue. */
  final NumberSet numbers;

  private final @Nullable Cell[] places;
  private final CellSet[] lines;

  /** Takes the place of each number's clue on the border, or null for a number without one. */
  public Clues(Geometry geometry, CellNames names, @Nullable Cell[] places) {
    this.geometry = geometry;
    this.wording = new TrailWording(names);
    this.places = places;
    this.numbers = NumberSet.range(1, geometry.cellCount()).where(number -> places[number] != null);
    this.lines = Position.anywhere(geometry);
    for (int number = numbers.first(); number != END; number = numbers.after(number)) {
      lines[number] = geometry.line(place(number));
    }
  }

  /** Takes one of the {@link #numbers}. */
  Cell place(int number) {
    return requireNonNull(places[number]);
  }

  /** Returns the cells that the border allows a number. */
  CellSet line(int number) {
    return lines[number];
  }
}
