package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Message;
import dev.gridpuzzle.format.id.TrailCells;
import dev.gridpuzzle.format.save.Opened;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.trail.model.Shapes;
import dev.gridpuzzle.words.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says what a grid stands for. The cases of {@link #formOf} are the table in docs/formats.md, in
 * the same order.
 *
 * @param asked the form that the caller named, which settles every doubt
 * @param variant the variant that the caller or a heading named
 * @param anyBoard whether the caller takes more than the squares from 4x4 to 8x8
 */
public record Meaning(@Nullable Form asked, @Nullable Variant variant, boolean anyBoard) {
  public static final Meaning SMALL_SQUARES = new Meaning(null, null, false);
  public static final Meaning ANY_BOARD = new Meaning(null, null, true);

  static final int SMALLEST_PICTURE = TrailPuzzle.MIN_SIZE + 2;

  public Meaning with(Form form) {
    return new Meaning(form, variant, anyBoard);
  }

  public Meaning with(Variant named) {
    return new Meaning(asked, named, anyBoard);
  }

  /** Tells whether the rows were said to be a trail. */
  boolean isTrail() {
    return asked == null ? variant != null : mayBeTrail();
  }

  boolean mayBeTrail() {
    return asked != Form.DEAL && asked != Form.THREE_BY_THREE;
  }

  boolean mayBeBorderless() {
    return asked == null ? variant != Variant.EDGES : asked == Form.BORDERLESS;
  }

  /** Refuses a trail that the caller cannot take, or that has another variant than was named. */
  void requireWanted(Found found, long line) {
    if (found instanceof Found.Trail trail) {
      if (!anyBoard) {
        trail.cells().requireSmallSquare(Span.startOfLine(line));
      }
      requireVariant(trail.cells().variant(), line);
    } else if (found instanceof Found.Save save && save.opened() instanceof Opened.Trail game) {
      requireVariant(game.timeline().history().start().puzzle().variant(), line);
    }
  }

  private void requireVariant(Variant actual, long line) {
    // A picture without a clue is a hidoku.
    if (variant != null
        && variant != actual
        && !(variant == Variant.EDGES && actual == Variant.HIDOKU)) {
      Fault other = Span.startOfLine(line).fault(Subject.TRAIL, "read.other-variant");
      throw other.with("variant", actual.label()).with("asked", variant.label());
    }
  }

  /** Tells whether tokens that make no square are a deal's numbers, but for a few typos. */
  boolean isDeal(List<Token> tokens) {
    return (asked == null ? variant == null : asked == Form.DEAL)
        && !tokens.isEmpty()
        && Token.count(tokens, Sign.MARK) <= 1
        && 2 * Lists.count(tokens, Token::isDealNumber) >= tokens.size();
  }

  /** Tells whether the numbers of a deal only happen to make a square. */
  boolean isDeal(Grid square) {
    List<Token> tokens = square.count(Sign.MARK) > 1 ? square.cells() : square.written();
    if (asked != null || !isDeal(tokens)) {
      return isDeal(tokens);
    }
    if (square.width() == Grid.SMALLEST && (isSudoku(square) || !isLegal(square, null))) {
      // Three pairs with a comma before or after each look like a board with an empty column.
      int left = square.part(0, 0, Grid.SMALLEST, 2).count(Sign.NUMBER);
      int right = square.part(0, 1, Grid.SMALLEST, 2).count(Sign.NUMBER);
      return tokens.size() == 2 * Grid.SMALLEST && Math.max(left, right) == tokens.size();
    }
    boolean sparse =
        square.count(Sign.BLANK) > 0
            && Lists.count(tokens, Token::isDealNumber) < tokens.size() - 1;
    return !sparse && !isLegal(square, null);
  }

  boolean isLegal(Grid square, @Nullable SizeLine size) {
    try {
      return of(square, size) instanceof Found.Trail trail
          ? trail.cells().violations().isEmpty()
          : SudokuPuzzle.violations(square.board()).isEmpty();
    } catch (Fault unreadable) {
      return false;
    }
  }

  /** Returns the board that a grid stands for, or throws what is wrong with it. */
  Found of(Grid written, @Nullable SizeLine size) {
    boolean inLetters = CellChecks.inLetters(written);
    boolean sudoku = isSudoku(written);
    Grid grid = inLetters || sudoku ? written : written.withXAsHole();
    CellChecks.requireCells(grid.cells(), sudoku, inLetters);
    if (sudoku || !mayBeTrail()) {
      if (!sudoku || asked == Form.DEAL) {
        throw grid.fault(Subject.SUDOKU, asked == Form.DEAL ? "read.not-deal" : "read.not-3x3");
      }
      CellChecks.requireRange(grid, SudokuPuzzle.LAST_NUMBER, Subject.SUDOKU, "read.3x3-number");
      return new Found.ThreeByThree(grid.board());
    }
    Form form = asked == null ? formOf(grid, size) : asked;
    TrailCells cells = cellsOf(grid, form == Form.BORDERED);
    boolean couldBeBorderless =
        form == Form.BORDERED
            && asked == null
            && variant != Variant.EDGES
            && !saysBorder(grid, size)
            && (anyBoard || grid.width() <= TrailPuzzle.MAX_SIZE)
            && grid.isPlayable();
    boolean shortOfSquare =
        size == null && variant != Variant.HEX && grid.height() == grid.width() - 1;
    Message lostRow =
        shortOfSquare
            ? Phrase.of("verdict.short-of-square").with("size", Phrase.literal(grid.size()))
            : null;
    return new Found.Trail(
        cells,
        form,
        couldBeBorderless,
        lostRow,
        variant == null && cells.variant() == Variant.HIDOKU);
  }

  private TrailCells cellsOf(Grid grid, boolean bordered) {
    if (bordered) {
      CellChecks.requireNoHole(grid);
      if (Math.min(grid.width(), grid.height()) < Shapes.SHORTEST_SIDE + 2) {
        throw grid.fault(Subject.TRAIL, "read.picture-size");
      }
    }
    Variant bare = variant == null || variant == Variant.EDGES ? Variant.HIDOKU : variant;
    TrailCells cells = TrailCells.of(bordered ? Variant.EDGES : bare, grid.board());
    if (!cells.isWithinLimits()) {
      throw grid.fault(
          Subject.TRAIL,
          grid.cellCount() <= Shapes.LONGEST_SIDE ? "read.too-small" : "read.too-large");
    }
    CellChecks.requireOneMarkForEmpty(grid, bordered);
    int last = bordered ? (grid.width() - 2) * (grid.height() - 2) : grid.cellCount();
    CellChecks.requireRange(
        grid, last, Subject.TRAIL, grid.hasHoles() ? "read.cell-range.holes" : "read.cell-range");
    return cells;
  }

  /** A 3x3 is Micro Sudoku, unless it has a number or a letter that only a trail can hold. */
  private boolean isSudoku(Grid grid) {
    if (grid.width() != Grid.SMALLEST || grid.height() != Grid.SMALLEST || isTrail()) {
      return false;
    }
    Sign usual = CellChecks.inLetters(grid) ? Sign.LETTER : Sign.NUMBER;
    return asked != null
        || !Lists.any(
            grid.cells(),
            cell -> cell.sign() == usual && !cell.isX() && cell.value() > SudokuPuzzle.LAST_NUMBER);
  }

  private Form formOf(Grid grid, @Nullable SizeLine size) {
    int side = grid.width();
    boolean sized = size != null && size.says(grid.width(), grid.height());
    if (variant == Variant.EDGES || (size != null && !sized && size.fits(grid))) {
      return Form.BORDERED;
    }
    boolean blankEdge =
        variant == Variant.HIDOKU && !sized && Lists.all(grid.cells(true), Token::isEmpty);
    if (side != grid.height() || side < SMALLEST_PICTURE || (variant != null && !blankEdge)) {
      return Form.BORDERLESS;
    }
    int last = (side - 2) * (side - 2);
    List<Token> tooHigh = Lists.filter(grid.cells(), cell -> cell.value() > last);
    if (side > Grid.LARGEST) {
      List<Token> edge = grid.cells(true);
      boolean crowded = 2 * Token.count(edge, Sign.NUMBER) > edge.size();
      return crowded && tooHigh.isEmpty() && !grid.hasHoles() && !grid.isPlayable()
          ? Form.BORDERED
          : Form.BORDERLESS;
    }
    // A single hole in what is otherwise a picture is more likely a typo.
    if (grid.hasHoles() && (grid.count(Sign.HOLE) > 1 || !tooHigh.isEmpty() || grid.isPlayable())) {
      return Form.BORDERLESS;
    }
    if (saysBorder(grid, size)) {
      return Form.BORDERED;
    }
    if (tooHigh.size() > (sized ? 0 : 1)
        || (side <= TrailPuzzle.MAX_SIZE
            && (sized || CellChecks.hasTwoMarks(grid))
            && grid.isPlayable())) {
      return Form.BORDERLESS;
    }
    if (tooHigh.size() == 1 && grid.isPlayable()) {
      if (side > TrailPuzzle.MAX_SIZE && grid.givesLast()) {
        return Form.BORDERLESS;
      }
      // One number must not turn a picture into another puzzle, since it may be a typo.
      Fault doubt = tooHigh.get(0).span().fault(Subject.TRAIL, "read.typo-or-borderless");
      doubt.with("last", last).with("size", grid.size());
      throw doubt.between(Form.BORDERED, Form.BORDERLESS);
    }
    return Form.BORDERED;
  }

  /** Letters end at Y, so a square of 6x6 or more in letters has a border. */
  private static boolean saysBorder(Grid square, @Nullable SizeLine size) {
    return square.count(Sign.LETTER) > 0
        || square.extent() == Grid.Extent.NEEDS_BORDER
        || (size != null && size.says(square.width() - 2, square.height() - 2));
  }
}
