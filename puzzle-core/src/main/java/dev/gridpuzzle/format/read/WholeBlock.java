package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Message;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.trail.model.Shapes;
import dev.gridpuzzle.words.Phrase;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A block as one board of any shape. A square shows by itself where it ends. Other shapes do not,
 * and a damaged square looks like one, so each reading here asks for some evidence, from the most
 * down. Each gives null without it.
 */
final class WholeBlock {
  private final Meaning meaning;
  private final List<Line> lines;
  private final @Nullable SizeLine size;

  /** The rectangles that the block could be. Most blocks are plain squares, and never need them. */
  private @Nullable Margins rectangles;

  private boolean laidOut;

  /** Takes the size that stands above the block, if any. */
  WholeBlock(List<Line> lines, Meaning meaning, @Nullable SizeLine size) {
    this.lines = lines;
    this.meaning = meaning;
    this.size = size;
  }

  /** Takes the rows of an array, which has no lines to lay out. */
  static WholeBlock ofRows(List<Grid.Row> rows, Meaning meaning, @Nullable SizeLine size) {
    WholeBlock block = new WholeBlock(List.of(), meaning, size);
    Grid grid = Grid.of(rows, Grid.Extent.EXACT);
    block.take(grid == null && meaning.variant() == Variant.HEX ? HexLayout.centred(rows) : grid);
    return block;
  }

  /** The rows were said to be hexagons, or have a size that was written above them. */
  @Nullable Found named() {
    if (meaning.variant() == Variant.HEX && meaning.mayBeTrail()) {
      Grid grid = hexagons(false);
      WholeBlock below = grid == null ? belowSizeRow() : null;
      if (below != null && requireNonNull(below.size).hasSide(below.lines.size())) {
        return below.named();
      }
      grid = grid == null ? hexagons(true) : grid;
      return grid != null ? meaning.of(grid, null) : possible();
    }
    boolean forSquares =
        size != null
            && size.first() == size.second()
            && size.first() > 2
            && meaning.variant() == null;
    return size == null || forSquares || isDeal() ? null : smallest(size::fits);
  }

  /** The rows are indented as hexagons. */
  @Nullable Found indented() {
    Grid grid =
        meaning.variant() == null && meaning.mayBeBorderless() && !isDeal()
            ? hexagons(false)
            : null;
    return grid != null && (grid.height() > Grid.SMALLEST || grid.withXAsHole().isPlayable())
        ? meaning.with(Variant.HEX).of(grid, null)
        : null;
  }

  /** The first row gives the size of the others, or the numbers fit and the last is given. */
  @Nullable Found evident() {
    WholeBlock below = belowSizeRow();
    Found sized = below == null ? null : below.named();
    if (sized != null || !meaning.mayBeBorderless()) {
      return sized;
    }
    // A full 2x2 is a deal, and larger squares are read as squares.
    return smallest(
        grid ->
            (grid.width() != grid.height() || (grid.width() == 2 && grid.count(Sign.MARK) > 0))
                && grid.givesLast()
                && grid.isPlayable());
  }

  /** The numbers fit. */
  @Nullable Found plausible() {
    return likeliest(Grid::isPlayable);
  }

  /** No number is too high, and something else speaks for a trail. */
  @Nullable Found possible() {
    Found found = smallest(grid -> !grid.isPlainSquare() && grid.givesLast());
    return found != null
        ? found
        : likeliest(
            grid ->
                grid.highest() <= grid.cellCount()
                    && (meaning.isTrail() || grid.hasHoles() || grid.isPlayable()));
  }

  /** Names another shape that the rows of a square could have, or gives null. */
  @Nullable Message otherThan(Squares square) {
    if (meaning.variant() == null && hexagons(false) != null) {
      return Phrase.of("verdict.maybe-hexagons");
    }
    Margins all =
        size == null && square.size() == null && square.leavesOutOf(lines) ? rectangles() : null;
    return all == null ? null : all.otherThan(square.taken());
  }

  /** Takes the first row for a size, such as "7 6", if it could be one. */
  private @Nullable WholeBlock belowSizeRow() {
    SizeLine own = size == null && lines.size() > 2 && !isDeal() ? SizeLine.of(lines.get(0)) : null;
    return own == null ? null : new WholeBlock(lines.subList(1, lines.size()), meaning, own);
  }

  private boolean isDeal() {
    return Lists.all(lines, Line::isDealRow) && meaning.isDeal(Line.tokensOf(lines));
  }

  private @Nullable Found smallest(Predicate<Grid> wanted) {
    Margins all = rectangles();
    List<Grid> fitting =
        all == null ? List.of() : Lists.filter(all.possible(), wanted.and(WholeBlock::hasTwoSides));
    if (all == null || fitting.isEmpty()) {
      return null;
    }
    Grid grid = fitting.get(0);
    if (Lists.any(
        fitting,
        other -> other.size().equals(grid.size()) && !other.board().equals(grid.board()))) {
      throw grid.fault(Subject.UNKNOWN, "read.margins");
    }
    return meaningOf(grid, all);
  }

  private @Nullable Found likeliest(Predicate<Grid> wanted) {
    Margins all = rectangles();
    if (all == null || (all.likeliest().isPlainSquare() && meaning.variant() != Variant.HEX)) {
      return null;
    }
    return hasTwoSides(all.likeliest()) && wanted.test(all.likeliest())
        ? meaningOf(all.likeliest(), all)
        : null;
  }

  private static boolean hasTwoSides(Grid grid) {
    return Math.min(grid.width(), grid.height()) >= Shapes.SHORTEST_SIDE;
  }

  private Found meaningOf(Grid grid, Margins all) {
    if (size != null && !size.fits(grid)) {
      throw size.mismatch(grid);
    }
    Found found = meaning.of(grid, size);
    Message doubt = size == null ? all.otherThan(grid) : null;
    return doubt != null && found instanceof Found.Trail trail ? trail.orElse(doubt) : found;
  }

  /** Takes the first layout that fits, so that a line is left out only if it cannot be a row. */
  private @Nullable Margins rectangles() {
    for (List<Line> reading : laidOut ? List.<List<Line>>of() : readings()) {
      for (int i = 0; i < Layout.ALL.size() && reading.size() >= 2 && !laidOut; i++) {
        Grid grid = Layout.ALL.get(i).read(reading);
        if (grid != null
            && (grid.extent() != Grid.Extent.NEEDS_BORDER || meaning.variant() == Variant.EDGES)) {
          take(grid);
        }
      }
    }
    laidOut = true;
    return rectangles;
  }

  private void take(@Nullable Grid grid) {
    laidOut = true;
    if (grid != null && meaning.mayBeTrail()) {
      rectangles = Margins.of(CellChecks.inLetters(grid) ? grid : grid.withXAsHole());
    }
  }

  private List<List<Line>> readings() {
    boolean cells = lines.size() >= 2 && Lists.all(lines, line -> Token.areCells(line.tokens));
    return cells ? Frames.readingsOf(lines) : List.of();
  }

  private @Nullable Grid hexagons(boolean expected) {
    List<List<Line>> readings = readings();
    return readings.isEmpty() ? null : HexLayout.read(readings.get(0), expected);
  }
}
