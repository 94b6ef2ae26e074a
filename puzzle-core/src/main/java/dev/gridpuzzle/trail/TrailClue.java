package dev.gridpuzzle.trail;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.words.Phrase;
import dev.gridpuzzle.words.TrailWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A number on the border, which lies somewhere on that place's row, column or diagonal. */
public final class TrailClue {
  private final int number;
  private final Cell place;
  private final Geometry geometry;

  TrailClue(int number, Cell place, Geometry geometry) {
    this.number = number;
    this.place = place;
    this.geometry = geometry;
  }

  /** {@return the number} */
  public int number() {
    return number;
  }

  /** {@return where the clue stands; its row, its column or both lie just outside the grid} */
  public Cell place() {
    return place;
  }

  /** {@return the cells of the clue's line, starting beside the clue} */
  public List<Cell> line() {
    List<Cell> cells = new ArrayList<>(geometry.list(cells()));
    if (place.compareTo(cells.get(0)) > 0) {
      Collections.reverse(cells);
    }
    return List.copyOf(cells);
  }

  CellSet cells() {
    return geometry.line(place);
  }

  /** Such as "in row 3". A diagonal is named by its top corner, if it has one. */
  Phrase lineName() {
    List<Cell> line = geometry.list(cells());
    Cell top = line.get(0);
    if (top.row() == line.get(1).row() || top.column() == line.get(1).column()) {
      return TrailWords.line(line);
    }
    boolean falls = top.column() < line.get(1).column();
    boolean fromTop = top.equals(new Cell(0, falls ? 0 : geometry.width() - 1));
    return Phrase.of((falls ? "line.falling" : "line.rising") + (fromTop ? "" : ".bottom"));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailClue that
        && number == that.number
        && geometry.width() == that.geometry.width()
        && geometry.height() == that.geometry.height()
        && place.equals(that.place);
  }

  @Override
  public int hashCode() {
    return Objects.hash(number, place, geometry.width());
  }

  @Override
  public String toString() {
    return number + " " + lineName();
  }
}
