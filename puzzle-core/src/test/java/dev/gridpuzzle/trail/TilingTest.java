package dev.gridpuzzle.trail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.Tiling.Direction;
import dev.gridpuzzle.trail.Tiling.Point;
import java.awt.geom.Path2D;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TilingTest {
  private static Board holed(Random random) {
    int[] places = random.ints(42, 0, 3).map(draw -> draw == 0 ? Board.HOLE : 0).toArray();
    return Board.ofPlaces(7, 6, places);
  }

  private static Path2D shape(List<List<Point>> loops, int winding) {
    Path2D shape = new Path2D.Double(winding);
    for (List<Point> loop : loops) {
      shape.moveTo(loop.get(0).x(), loop.get(0).y());
      loop.forEach(point -> shape.lineTo(point.x(), point.y()));
    }
    return shape;
  }

  @Test
  void aHexagonOfThreeRowsIsThreeCellsWide() {
    Tiling tiling = Tiling.of(Variant.HEX, TrailGenerator.of(Variant.HEX, 3).grid());
    assertThat(tiling.width()).isEqualTo(3);
    assertThat(tiling.height()).isCloseTo(5 / Math.sqrt(3), within(1e-9));
    assertThat(tiling.centre(new Cell(1, 1)).x()).isEqualTo(1.5);
    assertThat(tiling.innerSides()).hasSize(12);
    assertThat(tiling.outline()).singleElement().satisfies(loop -> assertThat(loop).hasSize(19));
  }

  @ParameterizedTest
  @EnumSource(names = {"NUMBRIX", "HEX"})
  void cellsThatTouchShareTwoCornersAndTheOutlineHoldsExactlyTheCells(Variant variant) {
    Random random = new Random(5);
    for (int round = 0; round < 30; round++) {
      Board grid = holed(random);
      Tiling tiling = Tiling.of(variant, grid);
      for (Cell first : grid.cells()) {
        for (Cell second : grid.cells()) {
          long shared =
              tiling.corners(first).stream().filter(tiling.corners(second)::contains).count();
          assertThat(shared == 2).isEqualTo(variant.touches(first, second));
        }
      }
      Path2D outline = shape(tiling.outline(), round % 2);
      for (int i = 0; i < 200; i++) {
        Point point = new Point(random.nextDouble(-2, 11), random.nextDouble(-2, 9));
        var under =
            grid.cells().stream()
                .filter(c -> shape(List.of(tiling.corners(c)), 0).contains(point.x(), point.y()))
                .findAny();
        assertThat(tiling.cellAt(point)).isEqualTo(under);
        assertThat(outline.contains(point.x(), point.y())).isEqualTo(under.isPresent());
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"HIDOKU", "HEX"})
  void theArrowsReachEveryCell(Variant variant) {
    Random random = new Random(6);
    for (int round = 0; round < 200; round++) {
      Board grid = holed(random);
      Tiling tiling = Tiling.of(variant, grid);
      Set<Cell> reached = new HashSet<>();
      var waiting = new ArrayDeque<>(List.of(grid.cells().get(round % grid.cells().size())));
      while (!waiting.isEmpty()) {
        Cell cell = waiting.pop();
        if (reached.add(cell)) {
          for (Direction direction : Direction.values()) {
            waiting.add(tiling.next(cell, direction));
          }
        }
      }
      assertThat(reached).containsExactlyInAnyOrderElementsOf(grid.cells());
    }
  }

  @Test
  void aHoleThatMeetsTheOutsideOnlyAtACornerIsInside() {
    Board grid = Board.ofPlaces(3, 4, -1, 0, 0, 0, 0, -1, 0, -1, 0, 0, 0, 0);
    assertThat(Tiling.of(Variant.HIDOKU, grid).innerHoles()).containsExactly(new Cell(1, 1));
  }

  @Test
  void theArrowsJumpHolesAndKeepStraightOnHexagons() {
    Tiling ring = Tiling.of(Variant.HIDOKU, Board.ofPlaces(3, 3, 0, 0, 0, 0, -1, 0, 0, 0, 0));
    assertThat(ring.next(new Cell(0, 1), Direction.DOWN)).isEqualTo(new Cell(2, 1));
    assertThat(ring.next(new Cell(1, 2), Direction.LEFT)).isEqualTo(new Cell(1, 0));
    assertThat(ring.next(new Cell(0, 1), Direction.UP)).isEqualTo(new Cell(0, 1));

    Tiling comb = Tiling.of(Variant.HEX, TrailGenerator.of(Variant.HEX, 6, 6).grid());
    Cell top = new Cell(0, 4);
    Cell below = comb.next(top, Direction.DOWN);
    assertThat(comb.next(below, Direction.UP)).isEqualTo(top);
    assertThat(comb.centre(comb.next(below, Direction.DOWN)).x()).isEqualTo(comb.centre(top).x());
  }

  @Test
  void squaresSpanTheirHolesButNotTheBorder() {
    Tiling tiling = Tiling.of(Variant.HIDOKU, Board.ofPlaces(3, 3, 0, 0, -1, 0, 0, -1, -1, -1, -1));

    assertThat(List.of(tiling.width(), tiling.height())).containsOnly(3.0);
    assertThat(tiling.cellAt(tiling.centre(new Cell(-1, 1)))).isEmpty();
    assertThat(tiling.centre(new Cell(-1, 1))).isEqualTo(new Tiling.Point(1.5, -0.5));
    assertThat(Direction.values())
        .extracting(direction -> tiling.next(new Cell(0, 1), direction))
        .containsExactly(new Cell(0, 1), new Cell(1, 1), new Cell(0, 0), new Cell(0, 1));
  }
}
