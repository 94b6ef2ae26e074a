package dev.gridpuzzle.trail.prover;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.engine.Masks;
import org.jspecify.annotations.Nullable;

/** Where each number's clue stands on the border, or null for a number without one. */
public final class Clues {
  private final int size;
  private final @Nullable Cell[] places;
  private final long[] lines;

  public Clues(int size, @Nullable Cell[] places) {
    this.size = size;
    this.places = places;
    this.lines = new long[places.length];
    for (int number = 1; number < places.length; number++) {
      Cell place = places[number];
      lines[number] =
          place == null ? Masks.grid(size) : Masks.line(size, place.row(), place.column());
    }
  }

  int size() {
    return size;
  }

  @Nullable Cell place(int number) {
    return places[number];
  }

  /** Returns the cells that the border allows a number. */
  long line(int number) {
    return lines[number];
  }
}
