package dev.gridpuzzle.trail;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.words.Phrase;
import dev.gridpuzzle.words.TrailWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A number on the border, which lies somewhere on that place's row, column or diagonal. */
public final class TrailClue {
  private final int number;
  private final Cell place;
  private final int size;

  TrailClue(int number, Cell place, int size) {
    this.number = number;
    this.place = place;
    this.size = size;
  }

  /** {@return the number} */
  public int number() {
    return number;
  }

  /** {@return where the clue stands; its row, its column or both are -1 or the puzzle's size} */
  public Cell place() {
    return place;
  }

  /** {@return the cells of the clue's line, starting beside the clue} */
  public List<Cell> line() {
    List<Cell> cells = new ArrayList<>();
    for (int step = 1; step <= size; step++) {
      cells.add(new Cell(inward(place.row(), step), inward(place.column(), step)));
    }
    return List.copyOf(cells);
  }

  long mask() {
    return Masks.line(size, place.row(), place.column());
  }

  /** Such as "in row 3". */
  Phrase lineName() {
    return TrailWords.line(line());
  }

  /** Moves a row or column of the border some steps into the grid. Any other stays as it is. */
  private int inward(int coordinate, int steps) {
    return coordinate < 0 ? coordinate + steps : coordinate == size ? size - steps : coordinate;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailClue that
        && number == that.number
        && size == that.size
        && place.equals(that.place);
  }

  @Override
  public int hashCode() {
    return Objects.hash(number, place, size);
  }

  @Override
  public String toString() {
    return number + " " + lineName();
  }
}
