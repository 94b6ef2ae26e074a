package dev.gridpuzzle.trail;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.internal.OptionText;
import dev.gridpuzzle.trail.engine.Composer;
import dev.gridpuzzle.trail.levels.Bands;
import dev.gridpuzzle.trail.levels.Setter;
import dev.gridpuzzle.trail.solving.Engines;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes trails that have exactly one solution and an exact grade or level. With a grade, only the 1
 * is given up to 5x5, and larger boards give only numbers that the grade needs. {@link #withLevel}
 * says what a level promises.
 *
 * <p>The same options and seed give the same puzzle on every JDK and in every release. If you leave
 * the grade or the start cell to the seed, and later ask for the one that it chose, you get the
 * same puzzle.
 *
 * <p>The order in which you set different options never changes the puzzle. If you set one option
 * twice, the later value wins. A grade and a level together are refused in either order, and a
 * start cell is refused if it is off the grid of the size that is set so far.
 *
 * <pre>{@code
 * TrailPuzzle puzzle =
 *     TrailGenerator.standard().withDifficulty(Difficulty.HARD).generate(7).puzzle();
 * }</pre>
 */
public final class TrailGenerator {
  /** The hardest level: 10. The easiest is 1. */
  public static final int MAX_LEVEL = Bands.LEVELS;

  private static final int ANY_LEVEL = 0;
  private static final TrailGenerator STANDARD = new TrailGenerator(5, null, ANY_LEVEL, null);

  private final int size;
  private final @Nullable Difficulty difficulty;
  private final int level;
  private final @Nullable Cell start;

  private TrailGenerator(
      int size, @Nullable Difficulty difficulty, int level, @Nullable Cell start) {
    if (difficulty != null && level != ANY_LEVEL) {
      throw new IllegalArgumentException("A trail is made at a grade or at a level, not both");
    }
    this.level = level;
    this.size = TrailPuzzle.checkSize(size);
    this.difficulty = difficulty;
    this.start = start;
    if (start != null) {
      KingPaths.checkOnGrid(size, start);
    }
  }

  /** {@return the generator of 5x5 trails of any grade, starting in a cell drawn uniformly} */
  public static TrailGenerator standard() {
    return STANDARD;
  }

  /**
   * {@return a generator like this one, for a size} Choose it before a start cell that needs more
   * than 5x5.
   *
   * @param size the side of the inner grid, from 4 to 8
   * @throws IllegalArgumentException if the size is out of range, or too small for the start cell
   */
  public TrailGenerator withSize(int size) {
    return new TrailGenerator(size, difficulty, level, start);
  }

  /**
   * {@return a generator like this one, for a grade} Every grade exists for every size and start
   * cell.
   *
   * @param difficulty the exact grade
   * @throws IllegalArgumentException for {@link Difficulty#EXTREME}, or if a level was chosen
   */
  public TrailGenerator withDifficulty(Difficulty difficulty) {
    if (requireNonNull(difficulty, "difficulty") == Difficulty.EXTREME) {
      throw new IllegalArgumentException("No extreme trail is generated: no grade finishes one");
    }
    return new TrailGenerator(size, difficulty, level, start);
  }

  /**
   * {@return a generator like this one, for a level: a band of {@link TrailAnalysis#effort}} Every
   * level exists for every size and start cell. No given number has a clue, and no step needs more
   * than eight reasons.
   *
   * <ul>
   *   <li>Level 1 is solved by counting up, and level 2 by numbers that have one open cell.
   *   <li>Up to level 5, some number has one open cell from the start. At levels 4 and 5 that is
   *       impossible with the 1 in the four middle cells of a 4x4, or the five of a 5x5; such a
   *       start is never drawn at random, and if you choose it the first step is an easy one.
   *   <li>From level 4, a 4x4 or 5x5 gives only the 1, and a clue for every other number.
   *   <li>From level 7, two steps above the easy grade come while a third of the cells are empty.
   * </ul>
   *
   * @param level the exact level, from 1 to 10
   * @throws IllegalArgumentException if the level is out of range, or a grade was chosen
   */
  public TrailGenerator withLevel(int level) {
    if (level < 1 || level > MAX_LEVEL) {
      throw new IllegalArgumentException("A level is from 1 to 10, not " + level);
    }
    return new TrailGenerator(size, difficulty, level, start);
  }

  /**
   * {@return a generator like this one, whose 1 is in a given cell}
   *
   * @param start a cell of the inner grid
   * @throws IllegalArgumentException if the cell is off a grid of this generator's size
   */
  public TrailGenerator withStartCell(Cell start) {
    return new TrailGenerator(size, difficulty, level, requireNonNull(start, "start"));
  }

  /**
   * {@return the generator that a text of options describes}
   *
   * @param options what {@link #options} wrote
   * @throws IllegalArgumentException if an option is unknown, or its value is out of range
   */
  public static TrailGenerator parse(String options) {
    Map<String, String> values =
        OptionText.parse(options, List.of("size", "difficulty", "level", "start"));
    TrailGenerator generator = STANDARD.withSize(number(values.getOrDefault("size", "5")));
    String grade = values.get("difficulty");
    generator = grade == null ? generator : generator.withDifficulty(Difficulty.parse(grade));
    String band = values.get("level");
    generator = band == null ? generator : generator.withLevel(number(band));
    String cell = values.get("start");
    return cell == null ? generator : generator.withStartCell(cell(cell));
  }

  private static Cell cell(String text) {
    int comma = text.indexOf(',');
    if (comma < 0) {
      throw new IllegalArgumentException("A start is a row and a column, such as 3,2, not " + text);
    }
    return new Cell(number(text.substring(0, comma)) - 1, number(text.substring(comma + 1)) - 1);
  }

  private static int number(String text) {
    return Notation.NUMBERS
        .read(text)
        .orElseThrow(
            () -> new IllegalArgumentException("Found \"" + text + "\", expected a number"));
  }

  /**
   * {@return the options as text that every later release can {@link #parse}} An example is {@code
   * size=6 difficulty=hard start=3,2}, where the start counts from 1.
   */
  public String options() {
    return "size="
        + size
        + (difficulty == null ? "" : " difficulty=" + difficulty.label())
        + (level == ANY_LEVEL ? "" : " level=" + level)
        + (start == null ? "" : " start=" + (start.row() + 1) + "," + (start.column() + 1));
  }

  /** {@return the side of the inner grid} */
  public int size() {
    return size;
  }

  /**
   * {@return a seed's puzzle, with its seed and grade}
   *
   * @param seed any number
   */
  public Generated<TrailPuzzle> generate(long seed) {
    if (level != ANY_LEVEL) {
      Cell first = start == null ? Setter.drawStart(size, seed, level) : start;
      return puzzleOf(Setter.compose(size, seed, first, level)).withLevel(level);
    }
    Cell first = start == null ? Composer.drawStart(size, seed) : start;
    return puzzleOf(Composer.compose(size, seed, first, difficulty));
  }

  private static Generated<TrailPuzzle> puzzleOf(Generated<Board> picture) {
    return Generated.of(TrailPuzzle.of(picture.puzzle()), picture.seed(), picture.difficulty());
  }

  /**
   * Makes a puzzle whose solution is a path of yours, at this generator's grade or level if it can.
   * The size and the start cell are the path's own.
   *
   * @param solution a full inner grid, from 4x4 to 8x8
   * @param seed any number; another seed gives other clues
   * @return the puzzle that was asked for, or else the nearest that a bounded search found
   * @throws IllegalArgumentException if the grid is not full or of such a size, or with the rule
   *     that it breaks
   */
  public PathPuzzle fromPath(Board solution, long seed) {
    if (!solution.isFull()) {
      throw new IllegalArgumentException("A path fills its grid, but this one has an empty cell");
    }
    TrailPuzzle full = TrailPuzzle.ofGivens(solution);
    Setter.Result result =
        level == ANY_LEVEL
            ? Setter.set(full.width(), Engines.masks(full.position()), seed, difficulty)
            : Setter.set(full.width(), Engines.masks(full.position()), seed, level);
    TrailPuzzle puzzle = TrailPuzzle.of(result.picture());
    return new PathPuzzle(puzzle, TrailSolver.analyze(puzzle), result.shortfall());
  }

  /**
   * Makes a puzzle as {@link #fromPath(Board, long)} does, from a path such as {@link KingPaths}
   * draws.
   *
   * @param path every cell of a square grid once, each touching the next
   * @param seed any number; another seed gives other clues
   * @return the puzzle that was asked for, or else the nearest that a bounded search found
   * @throws IllegalArgumentException if the cells are no path through a grid from 4x4 to 8x8
   */
  public PathPuzzle fromPath(List<Cell> path, long seed) {
    int side = (int) Math.sqrt(path.size());
    if (side * side != path.size()) {
      throw new IllegalArgumentException(path.size() + " cells do not make a square grid");
    }
    int[] numbers = new int[TrailPuzzle.checkSize(side) * side];
    for (int i = 0; i < numbers.length; i++) {
      KingPaths.checkOnGrid(side, path.get(i));
      numbers[path.get(i).row() * side + path.get(i).column()] = i + 1;
    }
    return fromPath(Board.of(side, side, numbers), seed);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailGenerator that
        && size == that.size
        && difficulty == that.difficulty
        && level == that.level
        && Objects.equals(start, that.start);
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, difficulty, level, start);
  }

  @Override
  public String toString() {
    return "TrailGenerator[" + options() + "]";
  }
}
