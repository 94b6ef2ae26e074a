package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The squares that some lines could be. There are several only where a sheet has blank rows or
 * columns round its board, which may be a margin or part of the board.
 *
 * @param taken the smallest likely square that is legal, or else the smallest
 * @param unlikely those that would need the sheet to have a margin and the board a blank edge
 */
record Squares(
    Grid taken, List<Grid> likely, List<Grid> unlikely, Meaning meaning, @Nullable SizeLine size) {
  /** Returns the squares that take up all these lines, or null if there are none. */
  static @Nullable Squares of(List<Line> lines, Meaning meaning, @Nullable SizeLine size) {
    if (!couldBeSquare(lines)) {
      return null;
    }
    for (List<Line> reading : Frames.readingsOf(lines)) {
      for (int i = 0; i < Layout.ALL.size() && reading.size() >= Grid.SMALLEST; i++) {
        Grid grid = Layout.ALL.get(i).read(reading);
        Squares squares = grid == null ? null : in(grid, meaning, size);
        if (squares != null) {
          return squares;
        }
      }
    }
    return null;
  }

  /** Saves time: a square has as many rows as a row has tokens, and no more than it has places. */
  private static boolean couldBeSquare(List<Line> lines) {
    int written = 0;
    int places = 0;
    for (Line line : lines) {
      if (line.kind != LineKind.SPACER && line.tokens.size() > lines.size()) {
        return false;
      }
      written += line.isWrittenRow() ? 1 : 0;
      places = Math.max(places, line.text.length() + 1);
    }
    return written <= places;
  }

  private static @Nullable Squares in(Grid grid, Meaning meaning, @Nullable SizeLine size) {
    if (grid.extent() != Grid.Extent.MAY_HAVE_MARGINS) {
      int smallest = grid.extent() == Grid.Extent.EXACT ? Grid.SMALLEST : Meaning.SMALLEST_PICTURE;
      boolean square = grid.width() == grid.height() && grid.width() >= smallest;
      return square ? new Squares(grid, List.of(), List.of(), meaning, size) : null;
    }
    BitSet rows = grid.writtenLines(true);
    BitSet columns = grid.writtenLines(false);
    int highest = grid.highest();
    int width = columns.length() - columns.nextSetBit(0);
    List<Grid> likely = new ArrayList<>();
    List<Grid> unlikely = new ArrayList<>();
    int largest = Math.min(Math.min(grid.width(), grid.height()), Math.max(width, Grid.LARGEST));
    for (int side = Math.max(width, Grid.SMALLEST); side <= largest; side++) {
      boolean fits = side == width || side == grid.width() || side * side == highest;
      // A size line picks among them. What it rules out is no longer worth naming.
      boolean named = size != null && size.fits(side);
      if (size != null && named) {
        likely.removeIf(square -> !size.fits(square.width()));
      }
      for (int top : startsCovering(rows, side, grid.height())) {
        for (int left : startsCovering(columns, side, grid.width())) {
          (fits || named ? likely : unlikely).add(grid.part(top, left, side, side));
        }
      }
    }
    if (likely.size() == 1 && unlikely.isEmpty() && likely.get(0).cells().equals(grid.cells())) {
      return in(likely.get(0), meaning, size);
    }
    List<Grid> legal =
        likely.size() < 2 ? likely : Lists.filter(likely, square -> meaning.isLegal(square, size));
    return likely.isEmpty()
        ? null
        : new Squares((legal.isEmpty() ? likely : legal).get(0), likely, unlikely, meaning, size);
  }

  /** Lists where a side of some length can start, so that it covers all that is written. */
  private static List<Integer> startsCovering(BitSet written, int side, int length) {
    List<Integer> starts = new ArrayList<>();
    int latest = Math.min(written.nextSetBit(0), length - side);
    for (int start = latest; start >= Math.max(0, written.length() - side); start--) {
      starts.add(start);
    }
    return starts;
  }

  /** Tells whether the square is less than all of a block: by a line, or by a sheet's margin. */
  boolean leavesOutOf(List<Line> block) {
    return taken.height() != block.size() || !likely.isEmpty();
  }

  boolean isLegal() {
    return meaning.isLegal(taken, size);
  }

  /** Returns what the taken square stands for, or throws what is wrong with it or in doubt. */
  Found found() {
    Found found = meaning.of(taken, size);
    if (size != null && !size.fits(taken.width()) && found.form() == Form.BORDERLESS) {
      throw size.mismatch(taken);
    }
    List<Grid> rivals = new ArrayList<>(rivalsOf(found, likely));
    for (Grid rival : rivals) {
      if (rival.width() == taken.width()) {
        throw taken.fault(Subject.UNKNOWN, "read.margins");
      }
      if (found.form() == Form.BORDERLESS && meaning.of(rival, size).form() == Form.BORDERED) {
        Fault doubt = taken.fault(Subject.TRAIL, "read.margin-or-border");
        throw doubt.with("other", rival.size()).between(Form.BORDERED, Form.BORDERLESS);
      }
    }
    rivals.addAll(rivalsOf(found, unlikely));
    if (rivals.isEmpty() || size != null || !(found instanceof Found.Trail trail)) {
      return found;
    }
    return trail.orElse(Margins.doubt(taken, rivals.get(0)));
  }

  private List<Grid> rivalsOf(Found found, List<Grid> squares) {
    return Lists.filter(
        squares,
        square ->
            !square.equals(taken)
                && meaning.isLegal(square, size)
                && !found.isSameBoard(meaning.of(square, size)));
  }
}
