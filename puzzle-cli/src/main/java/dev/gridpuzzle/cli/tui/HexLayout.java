package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Variant;
import java.util.List;
import java.util.function.IntPredicate;

/** A board of hexagons, each in its own outline. Notes are written over a cell's lower sides. */
final class HexLayout extends BoardLayout {
  /** Moved by half a cell, the top of one hexagon is the bottom of two others. */
  private static final List<String> HEXAGON = List.of("_.-'-._", "|     |", "'-._.-'");

  private static final int PITCH = 6;

  HexLayout(Board grid) {
    super(grid, Tiling.of(Variant.HEX, grid), PITCH - 1);
  }

  @Override
  int x(Cell place) {
    return LEFT + (int) Math.round(tiling.centre(place).x() * PITCH) - cellWidth / 2;
  }

  @Override
  int y(int row) {
    return TOP + 1 + 2 * row;
  }

  @Override
  int right() {
    return LEFT + (int) Math.round(tiling.width() * PITCH) + 1;
  }

  @Override
  int bottom() {
    return y(grid.rows());
  }

  @Override
  boolean hasLineForNotes() {
    return false;
  }

  @Override
  void drawFrame(Canvas canvas, IntPredicate inSight) {
    drawRowLabels(canvas, 1);
    grid.cells().forEach(cell -> canvas.write(x(cell) - 1, y(cell.row()) - 1, HEXAGON, Ink.FAINT));
    tiling.innerHoles().forEach(hole -> drawHole(canvas, hole));
  }
}
