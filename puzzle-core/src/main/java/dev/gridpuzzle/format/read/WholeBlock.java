package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A block as one board of any shape. A square shows by itself where it ends. Other shapes do not,
 * and a damaged square looks like one, so each method here asks for some evidence, from the most
 * down. Each returns null without it.
 */
final class WholeBlock {
  private final Meaning meaning;
  private final List<Line> lines;
  private final @Nullable SizeLine size;
  private @Nullable List<Grid> grids;

  /** Takes the size that stands above the block, if any. */
  WholeBlock(List<Line> lines, Meaning meaning, @Nullable SizeLine size) {
    this.lines = lines;
    this.meaning = meaning;
    this.size = size;
  }

  /** Takes the grids of an array, which has no lines to lay out. */
  static WholeBlock ofGrids(List<Grid> grids, Meaning meaning, @Nullable SizeLine size) {
    WholeBlock block = new WholeBlock(List.of(), meaning, size);
    block.grids = block.usable(grids);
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
    if (size == null
        || (size.first() == size.second() && size.first() > 2 && meaning.variant() == null)
        || isDeal()) {
      return null;
    }
    return first(grid -> size.fits(grid));
  }

  /** Takes the first row for a size, such as "7 6", if it could be one. */
  private @Nullable WholeBlock belowSizeRow() {
    SizeLine own = size == null && lines.size() > 2 && !isDeal() ? SizeLine.of(lines.get(0)) : null;
    return own == null ? null : new WholeBlock(lines.subList(1, lines.size()), meaning, own);
  }

  private boolean isDeal() {
    return Lists.all(lines, Line::isDealRow) && meaning.isDeal(Line.tokensOf(lines));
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

  /** Tells whether the rows of a square, which stays a hidoku, are indented as hexagons too. */
  boolean couldBeHexagons() {
    return meaning.variant() == null && hexagons(false) != null;
  }

  /**
   * The first row gives the size of the others, or the numbers fit an oblong and the last is given.
   */
  @Nullable Found evident() {
    WholeBlock below = belowSizeRow();
    Found sized = below == null ? null : below.named();
    if (sized != null) {
      return sized;
    }
    return meaning.mayBeBorderless()
        ? first(grid -> grid.width() != grid.height() && grid.givesLast() && grid.isPlayable())
        : null;
  }

  /** Nothing speaks against it. */
  @Nullable Found possible() {
    Found found = first(grid -> !grid.isPlainSquare() && grid.givesLast());
    return found != null
        ? found
        : first(
            grid ->
                grid.extent() == Grid.Extent.EXACT
                    && (meaning.variant() == Variant.HEX || !grid.isPlainSquare())
                    && grid.highest() <= grid.cellCount()
                    && (meaning.isTrail() || grid.hasHoles() || grid.isPlayable()));
  }

  private @Nullable Found first(Predicate<Grid> wanted) {
    if (grids == null) {
      grids = findGrids();
    }
    List<Grid> fitting = Lists.filter(grids, wanted);
    if (fitting.isEmpty()) {
      return null;
    }
    Grid grid = fitting.get(0);
    if (size != null && !size.fits(grid)) {
      throw size.mismatch(grid);
    }
    if (grid.extent() == Grid.Extent.MAY_HAVE_MARGINS
        && Lists.any(
            fitting,
            other -> other.size().equals(grid.size()) && !other.board().equals(grid.board()))) {
      throw grid.fault(Subject.UNKNOWN, "read.margins");
    }
    return meaning.of(grid, size);
  }

  /** Lists what the layouts make of the block. A sheet's blank edges may be cells, or a margin. */
  private List<Grid> findGrids() {
    List<Grid> found = new ArrayList<>();
    for (List<Line> reading : readings()) {
      for (int i = 0; i < Layout.ALL.size() && reading.size() >= 2; i++) {
        Grid grid = Layout.ALL.get(i).read(reading);
        boolean sure =
            grid != null
                && (grid.extent() != Grid.Extent.NEEDS_BORDER
                    || meaning.variant() == Variant.EDGES);
        if (grid != null && sure) {
          found.addAll(grid.withoutMargins());
          break;
        }
      }
    }
    return usable(found);
  }

  private List<Grid> usable(List<Grid> all) {
    return Lists.map(
        Lists.filter(
            all, grid -> Math.min(grid.width(), grid.height()) >= 2 && meaning.mayBeTrail()),
        grid -> CellChecks.inLetters(grid) ? grid : grid.withXAsHole());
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
