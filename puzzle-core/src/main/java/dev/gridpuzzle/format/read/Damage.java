package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.trail.model.Shapes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the first fault of rows that make no board. */
final class Damage {
  /** The code for a block that does not even resemble a board. */
  static final String JUNK = "read.no-row";

  private Damage() {}

  /** Takes the first lines of a block, and whether it has more. */
  static Fault firstIn(List<Line> block, boolean hasMore) {
    List<Line> framed = Frames.rowsOf(Lists.map(block, Line::withHoles));
    List<Line> lines = Lists.filter(framed, row -> row.kind != LineKind.SPACER || row.hasTokens());
    boolean compact = 2 * Lists.count(lines, line -> line.kind == LineKind.WORDS) > lines.size();
    List<Grid.Row> rows =
        Lists.map(
            lines,
            line -> compact ? CompactLayout.rowOf(line) : new Grid.Row(line.span(), line.fields()));
    List<Token> tokens = Line.tokensOf(lines);
    int width = usualWidth(rows);
    // One row must be all cells to pass for a piece of a board, and several must be mostly cells.
    int needed = rows.size() == 1 ? tokens.size() : tokens.size() / 2;
    if (rows.size() >= Grid.SMALLEST && Token.areCells(tokens) && HexLayout.centred(rows) != null) {
      return block.get(0).span().fault(Subject.TRAIL, "read.maybe-hexagons");
    }
    if (width < Grid.SMALLEST || (!compact && Lists.count(tokens, Token::isCell) < needed)) {
      return block.get(0).span().fault(Subject.UNKNOWN, JUNK);
    }
    SizeLine size = rows.get(0).cells().size() < width ? SizeLine.of(lines.get(0)) : null;
    return firstIn(rows.subList(size == null ? 0 : 1, rows.size()), size, hasMore);
  }

  static Fault firstIn(List<Grid.Row> rows, @Nullable SizeLine size, boolean hasMore) {
    int width = usualWidth(rows);
    Subject trail =
        width > Grid.SMALLEST && width <= Grid.TALLEST ? Subject.TRAIL : Subject.UNKNOWN;
    Grid written = new Grid(rows, Grid.Extent.EXACT);
    boolean inLetters = CellChecks.inLetters(written);
    Grid grid = inLetters ? written : written.withXAsHole();
    boolean sudoku = width == Grid.SMALLEST && grid.highest() <= SudokuPuzzle.LAST_NUMBER;
    Subject subject = sudoku ? Subject.SUDOKU : trail;
    for (Grid.Row row : rows) {
      CellChecks.requireCells(row.cells(), sudoku, inLetters);
      if (row.cells().size() != width) {
        Fault uneven = row.start().fault(subject, "read.uneven-row");
        return uneven.with("count", row.cells().size()).with("width", width);
      }
    }
    if (size != null && !hasMore && !size.fits(grid)) {
      return size.mismatch(grid);
    }
    if (rows.size() == width && !hasMore) {
      return grid.fault(subject, "read.not-aligned");
    }
    Span place = rows.get(hasMore ? 0 : rows.size() - 1).start();
    if (rows.size() == 1) {
      return place.fault(subject, "read.one-row").with("width", width);
    }
    boolean tooHigh = grid.highest() > grid.cellCount();
    if (!hasMore && !Shapes.isWithinLimits(width, rows.size())) {
      return grid.fault(subject, "read.too-large");
    }
    return place
        .fault(
            subject,
            hasMore ? "read.many-rows" : tooHigh ? "read.too-few-cells" : "read.not-square")
        .with("count", rows.size())
        .with("width", width)
        .with("size", grid.size())
        .with("highest", grid.highest())
        .with("last", grid.cellCount());
  }

  private static int usualWidth(List<Grid.Row> rows) {
    return Lists.mostCommon(Lists.map(rows, row -> row.cells().size()));
  }
}
