package dev.gridpuzzle.trail;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.trail.model.Shapes;
import dev.gridpuzzle.trail.model.Steps;
import dev.gridpuzzle.trail.prover.Clues;
import dev.gridpuzzle.words.CellNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The clues and given numbers of a trail. A puzzle breaks no rule, but only {@link TrailSolver} can
 * tell whether it has a solution. Puzzles are equal if their variants and pictures are.
 *
 * <p>{@link #ofGivens(Variant, Board)} and {@link #ofPicture} make a puzzle on any board. The other
 * factories take only a {@linkplain #isSmallSquare small square}.
 */
public final class TrailPuzzle {
  /** The side of the smallest {@linkplain #isSmallSquare small square}: 4. */
  public static final int MIN_SIZE = Geometry.SMALLEST_SQUARE;

  /** The side of the largest {@linkplain #isSmallSquare small square}: 8. */
  public static final int MAX_SIZE = Geometry.LARGEST_SQUARE;

  private final Variant variant;
  private final Board picture;
  private final @Nullable TrailClue[] clues;
  private final CellNames names;
  private final Position position;

  /** Made for the first hint. It is immutable, so threads that race only make it twice. */
  private @Nullable Clues cluePlaces;

  private TrailPuzzle(Variant variant, PictureParts parts) {
    this.picture = parts.picture;
    this.clues = parts.clues;
    this.names = parts.names;
    this.variant = variant == Variant.EDGES && clues().isEmpty() ? Variant.HIDOKU : variant;
    CellSet[] cells = Position.anywhere(parts.geometry);
    for (int number = 1; number < clues.length; number++) {
      Cell given = parts.givens[number];
      TrailClue clue = clues[number];
      if (given != null) {
        cells[number] = CellSet.of(parts.geometry.indexOf(given));
      } else if (clue != null) {
        cells[number] = clue.cells();
      }
    }
    this.position = new Position(parts.geometry, cells);
  }

  /**
   * {@return the puzzle without clues that has these {@link #givens}, on any board} Its sides are
   * from 2 to 50, and its width times its height is under 1,000. For hexagons, that is the width of
   * a honeycomb with rows as long as theirs.
   *
   * @param variant any but {@link Variant#EDGES}, whose clues need {@link #ofPicture}
   * @param givens the grid without border, which may have holes; a board of hexagons loses its
   *     outer rows and columns that have no cell
   * @throws IllegalArgumentException for {@link Variant#EDGES}, or if the grid is past the limits
   *     or has {@link #violationsOfGivens violations}
   */
  public static TrailPuzzle ofGivens(Variant variant, Board givens) {
    return ofBoard(checkBorderless(variant), givens);
  }

  /**
   * {@return the puzzle that has this {@link #picture}, at any size} Its variant is {@link
   * Variant#EDGES}, or {@link Variant#HIDOKU} if the border is blank.
   *
   * @param picture the inner grid with its givens, inside a border of clues one cell wide
   * @throws IllegalArgumentException if the inner grid is past {@linkplain #ofGivens(Variant,
   *     Board) the limits}, or the picture has holes or {@link #violationsOfPicture violations}
   */
  public static TrailPuzzle ofPicture(Board picture) {
    return ofBoard(Variant.EDGES, picture);
  }

  /** Takes the picture for {@link Variant#EDGES}, and otherwise the grid. */
  static TrailPuzzle ofBoard(Variant variant, Board board) {
    PictureParts parts = new PictureParts(variant, board);
    if (!parts.violations.isEmpty()) {
      throw new IllegalArgumentException(parts.violations.get(0).message());
    }
    return new TrailPuzzle(variant, parts);
  }

  /** Takes a grid without border, whatever the variant. */
  static TrailPuzzle ofGrid(Variant variant, Board grid) {
    return ofGivens(variant == Variant.EDGES ? Variant.HIDOKU : variant, grid);
  }

  /**
   * {@return the puzzle that a picture shows}
   *
   * @param picture the inner grid with its givens, inside a border of clues one cell wide
   * @throws IllegalArgumentException if the picture is not a square from 6x6 to 10x10, or has
   *     {@link #violations(Board) violations}
   */
  public static TrailPuzzle of(Board picture) {
    return ofPicture(checkSquare(picture));
  }

  /**
   * {@return a puzzle with a blank border, as Hidato and Hidoku are}
   *
   * @param givens the inner grid with its given numbers
   * @throws IllegalArgumentException if the grid is not a square from 4x4 to 8x8, or breaks a rule
   */
  public static TrailPuzzle ofGivens(Board givens) {
    if (givens.rows() != givens.columns()) {
      throw new IllegalArgumentException(
          "A grid is square, not " + givens.rows() + "x" + givens.columns());
    }
    return of(Shapes.framed(givens));
  }

  /**
   * {@return every rule that a picture breaks, with cells counted from the inner grid's corner}
   *
   * @param picture a picture as {@link #of(Board)} takes it
   * @throws IllegalArgumentException if the picture is not a square from 6x6 to 10x10
   */
  public static List<RuleViolation> violations(Board picture) {
    return violationsOfPicture(checkSquare(picture));
  }

  /**
   * {@return every rule that a picture of any size breaks, with cells counted from the inner grid's
   * corner}
   *
   * @param picture a picture as {@link #ofPicture} takes it
   * @throws IllegalArgumentException if it is past the limits, or has holes
   */
  public static List<RuleViolation> violationsOfPicture(Board picture) {
    return List.copyOf(new PictureParts(Variant.EDGES, picture).violations);
  }

  /**
   * {@return every rule that a grid without border breaks}
   *
   * @param variant any but {@link Variant#EDGES}
   * @param givens a grid as {@link #ofGivens(Variant, Board)} takes it
   * @throws IllegalArgumentException for {@link Variant#EDGES}, or if the grid is past the limits
   */
  public static List<RuleViolation> violationsOfGivens(Variant variant, Board givens) {
    return List.copyOf(new PictureParts(checkBorderless(variant), givens).violations);
  }

  private static Variant checkBorderless(Variant variant) {
    if (variant == Variant.EDGES) {
      throw new IllegalArgumentException(
          "The variant edges has clues round its givens. Call ofPicture or violationsOfPicture");
    }
    return variant;
  }

  private static Board checkSquare(Board picture) {
    if (picture.rows() != picture.columns()) {
      throw new IllegalArgumentException(
          "A picture is square, not " + picture.rows() + "x" + picture.columns());
    }
    checkSize(picture.rows() - 2);
    return picture;
  }

  static int checkSize(int size) {
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new IllegalArgumentException("A trail's size is from 4 to 8, not " + size);
    }
    return size;
  }

  /** {@return the rules; {@link Variant#EDGES} exactly if the puzzle has a clue} */
  public Variant variant() {
    return variant;
  }

  /** {@return the columns of the inner grid; for hexagons, of their skewed rows} */
  public int width() {
    return picture.columns() - 2;
  }

  /** {@return the rows of the inner grid} */
  public int height() {
    return picture.rows() - 2;
  }

  /**
   * {@return the side of the inner grid, or the longer of its two}
   *
   * @deprecated A board need not be square. Use {@link #width} and {@link #height}.
   */
  @Deprecated
  @SuppressWarnings(
      "InlineMeSuggester") // The core depends on nothing, so it cannot name that annotation.
  public int size() {
    return Math.max(width(), height());
  }

  /**
   * {@return true for a square from 4x4 to 8x8, with diagonals and without holes} Releases up to
   * 1.1.0 knew no other board, so their methods give no other.
   */
  public boolean isSmallSquare() {
    return geometry().isSmallSquare();
  }

  /**
   * {@return a cell's name in messages, such as "row 2, column 3"} A hexagon has a row and a {@link
   * #positionInRow position}.
   *
   * @param cell a cell of the inner grid
   * @throws IndexOutOfBoundsException for any other cell
   */
  public Message nameOf(Cell cell) {
    return names.of(requireCell(cell));
  }

  /**
   * {@return the second number in a cell's {@link #nameOf name}, from 1} For a square it is the
   * column. For a hexagon it counts the cells of its row from the left, without the holes.
   *
   * @param cell a cell of the inner grid
   * @throws IndexOutOfBoundsException for any other cell
   */
  public int positionInRow(Cell cell) {
    return names.across(requireCell(cell));
  }

  private Cell requireCell(Cell cell) {
    if (!geometry().contains(cell)) {
      throw new IndexOutOfBoundsException(cell + " is off the board, or is a hole");
    }
    return cell;
  }

  /** {@return the number at the end of the path, which is the count of cells} */
  public int lastNumber() {
    return clues.length - 1;
  }

  /**
   * {@return the border, blank or not, and the inner grid; the inner cell (0, 0) is at (1, 1) here}
   */
  public Board picture() {
    return picture;
  }

  /** {@return the inner grid with the given numbers} */
  public Board givens() {
    return position.toBoard();
  }

  /** {@return the cell of the 1, or empty if the 1 is not given} */
  public Optional<Cell> startCell() {
    return isGiven(1) ? Optional.of(geometry().cellAt(position.cellOf(1))) : Optional.empty();
  }

  /** {@return the clues, in rising order of their numbers} */
  public List<TrailClue> clues() {
    List<TrailClue> all = new ArrayList<>();
    for (TrailClue clue : clues) {
      if (clue != null) {
        all.add(clue);
      }
    }
    return List.copyOf(all);
  }

  /** {@return true if the border holds a clue; if not, the border need not be drawn} */
  public boolean hasClues() {
    return variant == Variant.EDGES;
  }

  /**
   * {@return a number's clue, or empty if it has none}
   *
   * @param number any number
   */
  public Optional<TrailClue> clue(int number) {
    return holds(number) ? Optional.ofNullable(clues[number]) : Optional.empty();
  }

  /**
   * {@return the clue in a place of the border, or empty if there is none}
   *
   * @param place any cell, counted as {@link TrailClue#place} is
   */
  public Optional<TrailClue> clueAt(Cell place) {
    requireNonNull(place, "place");
    for (TrailClue clue : clues) {
      if (clue != null && clue.place().equals(place)) {
        return Optional.of(clue);
      }
    }
    return Optional.empty();
  }

  /**
   * {@return whether a number is in the grid from the start}
   *
   * @param number any number
   */
  public boolean isGiven(int number) {
    return holds(number) && position.isPlaced(number);
  }

  boolean holds(int number) {
    return number >= 1 && number < clues.length;
  }

  Geometry geometry() {
    return position.geometry();
  }

  CellNames names() {
    return names;
  }

  Clues cluePlaces() {
    Clues made = cluePlaces;
    if (made == null) {
      @Nullable Cell[] places = new Cell[clues.length];
      clues().forEach(clue -> places[clue.number()] = clue.place());
      made = new Clues(geometry(), names, places);
      cluePlaces = made;
    }
    return made;
  }

  Position position() {
    return position;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailPuzzle that
        && variant == that.variant
        && picture.equals(that.picture);
  }

  @Override
  public int hashCode() {
    return picture.hashCode();
  }

  @Override
  public String toString() {
    return "TrailPuzzle["
        + (variant.steps == Steps.KING ? "" : variant.label() + " ")
        + picture
        + "]";
  }
}
