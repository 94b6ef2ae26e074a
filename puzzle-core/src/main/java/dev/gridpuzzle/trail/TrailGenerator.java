package dev.gridpuzzle.trail;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.trail.levels.Bands;
import dev.gridpuzzle.trail.model.Meter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes trails that have exactly one solution and an exact grade or level. {@link #standard} makes
 * squares from 4x4 to 8x8 with border clues, and the factories named {@code of} any board.
 *
 * <pre>{@code
 * TrailPuzzle classic =
 *     TrailGenerator.standard().withDifficulty(Difficulty.HARD).generate(7).puzzle();
 * TrailPuzzle heart =
 *     TrailGenerator.of(Variant.HEX, Shape.HEART, 11, 11).withLevel(6).generate(7).puzzle();
 * }</pre>
 *
 * <p>The same options and seed give the same puzzle on every JDK and in every release. If you leave
 * the grade to the seed, and later ask for the one that it chose, you get the same puzzle. A {@link
 * #standard} generator promises that for the start cell too, unless its givens are symmetric or its
 * ends hidden.
 *
 * <p>The order in which you set different options never changes the puzzle. If you set one option
 * twice, the later value wins. Each option is checked against those that are set so far, and
 * refused with a message that says what to change.
 */
public final class TrailGenerator {
  /** The hardest level: 10. The easiest is 1. */
  public static final int MAX_LEVEL = Bands.LEVELS;

  private static final String NOT_BOTH = "A trail is made at a grade or at a level, not both";
  private static final TrailGenerator STANDARD =
      new TrailGenerator(new ClassicSquare(5), Aim.ANY_GRADE, null);

  private final Recipe recipe;
  private final Aim aim;
  private final @Nullable Cell start;

  private TrailGenerator(Recipe recipe, Aim aim, @Nullable Cell start) {
    recipe.check(aim.level(), start);
    this.recipe = recipe;
    this.aim = aim;
    this.start = start;
  }

  /** {@return the generator of 5x5 trails of any grade, starting in a cell drawn uniformly} */
  public static TrailGenerator standard() {
    return STANDARD;
  }

  /**
   * {@return a generator of squares, or for {@link Variant#HEX} of hexagons} A hexagon of 9 rows
   * has 61 cells. Without a border, the first and the last number are given.
   *
   * @param variant the rules
   * @param size the count of rows, from 2 to 31, and odd for a hexagon
   * @throws IllegalArgumentException for any other size
   */
  public static TrailGenerator of(Variant variant, int size) {
    return STANDARD.with(new Blueprint(Outline.regular(variant, size)));
  }

  /**
   * {@return a generator of rectangles, or for {@link Variant#HEX} of honeycombs}
   *
   * @param variant the rules
   * @param width the cells in each row, from 2 to 50
   * @param height the count of rows, from 2 to 50
   * @throws IllegalArgumentException if a side is out of range, or their product is over 999
   */
  public static TrailGenerator of(Variant variant, int width, int height) {
    return STANDARD.with(new Blueprint(Outline.rectangle(variant, width, height)));
  }

  /**
   * {@return a generator of a built-in shape, stretched to a size} Most shapes look best from
   * 11x11.
   *
   * @param variant any but {@link Variant#EDGES}
   * @param shape the shape
   * @param width the most cells in a row, from 2 to 50
   * @param height the most rows, from 2 to 50
   * @throws IllegalArgumentException for {@link Variant#EDGES}, or if the size is past the limits
   *     or too small for the shape
   */
  public static TrailGenerator of(Variant variant, Shape shape, int width, int height) {
    return STANDARD.with(new Blueprint(Outline.shaped(variant, shape, width, height)));
  }

  /**
   * {@return a generator of a shape of your own}
   *
   * @param variant the rules; {@link Variant#EDGES} only for a board without holes
   * @param shape a grid without border, whose numbers do not matter; it loses its outer rows and
   *     columns that have no cell
   * @throws IllegalArgumentException if the board is past the limits, or plainly has no path
   */
  public static TrailGenerator of(Variant variant, Board shape) {
    return STANDARD.with(new Blueprint(Outline.drawn(variant, shape)));
  }

  Outline outline() {
    return recipe.blueprint().outline();
  }

  private TrailGenerator with(Blueprint other) {
    return new TrailGenerator(
        other.isClassic() ? new ClassicSquare(other.size()) : other, aim, start);
  }

  /**
   * {@return a {@link #standard} generator like this one, for a size} Choose it before a start cell
   * that needs more than 5x5.
   *
   * @param size the side of the inner grid, from 4 to 8
   * @throws IllegalArgumentException if the size is out of range or too small for the start cell,
   *     or if this generator makes another board than a square of such a size with border clues
   */
  public TrailGenerator withSize(int size) {
    return new TrailGenerator(recipe.resized(TrailPuzzle.checkSize(size)), aim, start);
  }

  /**
   * {@return a generator like this one, that digs holes where each seed chooses}
   *
   * @param holes how many, from 0 to a third of the cells
   * @throws IllegalArgumentException if the count is out of range, or the board has border clues
   */
  public TrailGenerator withHoles(int holes) {
    Blueprint now = recipe.blueprint();
    return with(new Blueprint(now.outline(), holes, now.symmetric(), now.endsHidden()));
  }

  /**
   * {@return a generator like this one, whose given cells look the same after a half turn, or not}
   * Random holes are then symmetric too.
   *
   * @param symmetric true for symmetry
   * @throws IllegalArgumentException if the board itself, or its count of holes, rules that out
   */
  public TrailGenerator withSymmetricGivens(boolean symmetric) {
    Blueprint now = recipe.blueprint();
    return with(new Blueprint(now.outline(), now.holes(), symmetric, now.endsHidden()));
  }

  /**
   * {@return a generator like this one, that gives neither the first number nor the last, or does}
   *
   * @param hidden true to give neither
   */
  public TrailGenerator withHiddenEnds(boolean hidden) {
    Blueprint now = recipe.blueprint();
    return with(new Blueprint(now.outline(), now.holes(), now.symmetric(), hidden));
  }

  /**
   * {@return a generator like this one, for a grade} A {@link #standard} generator reaches every
   * grade at every size and start cell, and up to 5x5 gives only the 1.
   *
   * @param difficulty the exact grade
   * @throws IllegalArgumentException for {@link Difficulty#EXTREME}, or if a level was chosen
   */
  public TrailGenerator withDifficulty(Difficulty difficulty) {
    if (requireNonNull(difficulty, "difficulty") == Difficulty.EXTREME) {
      throw new IllegalArgumentException("No extreme trail is generated: no grade finishes one");
    }
    if (aim.level() > 0) {
      throw new IllegalArgumentException(NOT_BOTH);
    }
    return new TrailGenerator(recipe, new Aim.AtGrade(difficulty), start);
  }

  /**
   * {@return a generator like this one, for a level: a band of {@link TrailAnalysis#effort}} No
   * given number has a clue, and no step needs more than eight reasons. Level 1 is solved by
   * counting up, and level 2 by numbers that have one open cell. The manual lists what else a level
   * promises on any board. A {@link #standard} generator reaches every level at every size and
   * start cell:
   *
   * <ul>
   *   <li>Up to level 5, some number has one open cell from the start. At levels 4 and 5 that is
   *       impossible with the 1 in the four middle cells of a 4x4, or the five of a 5x5; such a
   *       start is never drawn at random, and if you choose it the first step is an easy one.
   *   <li>From level 4, a 4x4 or 5x5 gives only the 1, and a clue for every other number.
   *   <li>From level 7, two steps above the easy grade come while a third of the cells are empty.
   * </ul>
   *
   * @param level the exact level, from 1 to 10
   * @throws IllegalArgumentException if the level is out of range, a grade was chosen, or the board
   *     has over 400 cells
   */
  public TrailGenerator withLevel(int level) {
    if (level < 1 || level > MAX_LEVEL) {
      throw new IllegalArgumentException("A level is from 1 to 10, not " + level);
    }
    if (aim instanceof Aim.AtGrade graded && graded.grade() != null) {
      throw new IllegalArgumentException(NOT_BOTH);
    }
    return new TrailGenerator(recipe, new Aim.AtLevel(level), start);
  }

  /**
   * {@return a generator like this one, whose 1 is in a given cell}
   *
   * @param start a cell of the {@link #grid}, whose rows are {@linkplain Variant#HEX skewed} for
   *     hexagons
   * @throws IllegalArgumentException if it is none, or if a path without diagonals cannot start on
   *     its colour of a chessboard
   */
  public TrailGenerator withStartCell(Cell start) {
    return new TrailGenerator(recipe, aim, requireNonNull(start, "start"));
  }

  /**
   * {@return the generator that a text of options describes}
   *
   * @param options what {@link #options} wrote
   * @throws IllegalArgumentException if an option is unknown, its value is out of range, or two
   *     contradict each other
   */
  public static TrailGenerator parse(String options) {
    return GeneratorText.parse(options);
  }

  /**
   * {@return the options as text that every later release can {@link #parse}} Examples are {@code
   * size=6 difficulty=hard start=3,2}, where the start counts from 1 as {@link TrailPuzzle#nameOf}
   * does, and {@code variant=hidoku size=11x11 shape=ring level=7}.
   */
  public String options() {
    return recipe.text() + aim.text() + (start == null ? "" : " start=" + outline().nameOf(start));
  }

  /**
   * {@return the side of a square {@link #grid}, or the longer of its two}
   *
   * @deprecated A board need not be square. Use {@link #grid}.
   */
  @Deprecated
  public int size() {
    return recipe.size();
  }

  /** {@return the rules} */
  public Variant variant() {
    return outline().variant();
  }

  /** {@return the empty inner grid, before any random holes are dug} */
  public Board grid() {
    return outline().grid();
  }

  /** {@return the number at the end of each path, which is the count of cells} */
  public int lastNumber() {
    return recipe.blueprint().lastNumber();
  }

  /**
   * {@return a seed's puzzle, with its seed and grade}
   *
   * @param seed any number
   * @throws IllegalStateException if a bounded search finds no path through the shape, or no such
   *     puzzle on a small or narrow board; never for a bordered square from 4x4 to 8x8 without
   *     symmetry or hidden ends
   */
  public Generated<TrailPuzzle> generate(long seed) {
    return requireNonNull(generate(seed, Meter.standard()));
  }

  /**
   * {@return the result of {@link #generate(long)}, or empty if a budget runs out first}
   *
   * @param seed any number
   * @param budget the most work to do
   * @throws IllegalStateException as {@link #generate(long)} does
   */
  public Optional<Generated<TrailPuzzle>> generate(long seed, Budget budget) {
    return Optional.ofNullable(generate(seed, new Meter(budget)));
  }

  private @Nullable Generated<TrailPuzzle> generate(long seed, Meter meter) {
    Generated<TrailPuzzle> made = recipe.generate(seed, aim, start, meter);
    return made == null || aim.level() == 0 ? made : made.withLevel(aim.level());
  }

  /**
   * Makes a puzzle whose solution is a path of yours, at this generator's grade or level if it can.
   * The shape, the holes and the start cell are the path's own.
   *
   * @param solution a full inner grid; for a {@link #standard} generator, from 4x4 to 8x8
   * @param seed any number; another seed gives other clues
   * @return the puzzle that was asked for, or else the nearest that a bounded search found
   * @throws IllegalArgumentException if the grid is not full or of such a size, with the rule that
   *     it breaks, or if the other options rule it out
   */
  public PathPuzzle fromPath(Board solution, long seed) {
    if (!solution.isFull()) {
      throw new IllegalArgumentException("A path fills its grid, but this one has an empty cell");
    }
    return recipe.fromPath(solution, seed, aim);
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
        && recipe.equals(that.recipe)
        && aim.equals(that.aim)
        && Objects.equals(start, that.start);
  }

  @Override
  public int hashCode() {
    return Objects.hash(recipe, aim, start);
  }

  @Override
  public String toString() {
    return "TrailGenerator[" + options() + "]";
  }
}
