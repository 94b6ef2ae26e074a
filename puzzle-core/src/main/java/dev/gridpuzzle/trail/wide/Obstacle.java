package dev.gridpuzzle.trail.wide;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Colours;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.Position;
import org.jspecify.annotations.Nullable;

/**
 * A reason why a position has no solution that can be seen without a search.
 *
 * @param cells the cells that show it
 */
public record Obstacle(Kind kind, CellSet cells) {
  public enum Kind {
    /** The cells are one of each of two parts that do not touch. */
    TWO_PARTS,
    /** The cells, of one chessboard colour, outnumber the others by two or more. */
    UNEVEN_COLOURS,
    /** The cells, three of them, each touch only one other, and so would each end the path. */
    DEAD_ENDS,
    /** The cell holds an odd number on the colour that has fewer cells, or an even on the other. */
    WRONG_COLOUR,
    /** The two cells hold numbers that disagree about the colour of the odd numbers. */
    COLOURS_DISAGREE
  }

  /** Returns the first obstacle, or null. */
  public static @Nullable Obstacle of(Position position) {
    Geometry geometry = position.geometry();
    CellSet all = geometry.all();
    CellSet apart = all.minus(geometry.connected(all.first(), all));
    if (!apart.isEmpty()) {
      return new Obstacle(Kind.TWO_PARTS, CellSet.of(all.first()).with(apart.first()));
    }
    int surplus = geometry.lightSurplus();
    if (geometry.alternatesColours() && Math.abs(surplus) > 1) {
      return new Obstacle(Kind.UNEVEN_COLOURS, geometry.colour(surplus > 0));
    }
    CellSet deadEnds = CellSet.NONE;
    for (int cell = all.first(); cell != END && deadEnds.size() < 3; cell = all.after(cell)) {
      deadEnds = geometry.around(cell).isSingle() ? deadEnds.with(cell) : deadEnds;
    }
    return deadEnds.size() == 3 ? new Obstacle(Kind.DEAD_ENDS, deadEnds) : byColours(position);
  }

  private static @Nullable Obstacle byColours(Position position) {
    Geometry geometry = position.geometry();
    Colours byShape = Colours.of(new Position(geometry, Position.anywhere(geometry)));
    Colours byFirst = Colours.of(position);
    int first = END;
    for (int number = 1; number <= position.last(); number++) {
      if (position.isPlaced(number)) {
        int cell = position.cellOf(number);
        first = first == END ? cell : first;
        if (!byShape.cellsOf(number).contains(cell)) {
          return new Obstacle(Kind.WRONG_COLOUR, CellSet.of(cell));
        }
        if (!byFirst.cellsOf(number).contains(cell)) {
          return new Obstacle(Kind.COLOURS_DISAGREE, CellSet.of(first).with(cell));
        }
      }
    }
    return null;
  }
}
