package dev.gridpuzzle.trail;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.internal.OptionText;
import dev.gridpuzzle.trail.engine.Composer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes trails that have exactly one solution and an exact grade. Up to 5x5 only the 1 is given.
 * Larger boards give a few more numbers, none of which their grade could do without.
 *
 * <p>The same options and seed give the same puzzle on every JDK and in every release. Naming the
 * grade or the start cell that a seed gave without them gives that same puzzle again.
 *
 * <pre>{@code
 * TrailPuzzle puzzle =
 *     TrailGenerator.standard().withDifficulty(Difficulty.HARD).generate(7).puzzle();
 * }</pre>
 */
public final class TrailGenerator {
  private static final TrailGenerator STANDARD = new TrailGenerator(5, null, null);

  private final int size;
  private final @Nullable Difficulty difficulty;
  private final @Nullable Cell start;

  private TrailGenerator(int size, @Nullable Difficulty difficulty, @Nullable Cell start) {
    this.size = TrailPuzzle.checkSize(size);
    this.difficulty = difficulty;
    this.start = start;
    if (start != null) {
      KingPaths.checkStart(size, start);
    }
  }

  /** {@return the generator of 5x5 trails of any grade, starting in a cell drawn uniformly} */
  public static TrailGenerator standard() {
    return STANDARD;
  }

  /**
   * Chooses the size. Choose it before a start cell that needs more than 5x5.
   *
   * @param size the side of the inner grid, from 4 to 8
   * @return a generator like this one, for that size
   * @throws IllegalArgumentException if the size is out of range, or too small for the start cell
   */
  public TrailGenerator withSize(int size) {
    return new TrailGenerator(size, difficulty, start);
  }

  /**
   * Chooses the grade. Every grade exists for every size and start cell.
   *
   * @param difficulty the exact grade
   * @return a generator like this one, for that grade
   * @throws IllegalArgumentException for {@link Difficulty#EXTREME}
   */
  public TrailGenerator withDifficulty(Difficulty difficulty) {
    if (requireNonNull(difficulty, "difficulty") == Difficulty.EXTREME) {
      throw new IllegalArgumentException("No extreme trail is generated: no level finishes one");
    }
    return new TrailGenerator(size, difficulty, start);
  }

  /**
   * Chooses where the 1 is.
   *
   * @param start a cell of the inner grid
   * @return a generator like this one, for that cell
   * @throws IllegalArgumentException if the cell is off a grid of this generator's size
   */
  public TrailGenerator withStartCell(Cell start) {
    return new TrailGenerator(size, difficulty, requireNonNull(start, "start"));
  }

  /**
   * Makes a generator from text.
   *
   * @param options what {@link #options} wrote
   * @return the generator
   * @throws IllegalArgumentException if an option is unknown, or its value is out of range
   */
  public static TrailGenerator parse(String options) {
    Map<String, String> values = OptionText.parse(options, List.of("size", "difficulty", "start"));
    TrailGenerator generator = STANDARD.withSize(number(values.getOrDefault("size", "5")));
    String grade = values.get("difficulty");
    generator = grade == null ? generator : generator.withDifficulty(Difficulty.parse(grade));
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
   * Writes the options as text, for a saved game, a link or a setting.
   *
   * @return such as {@code size=6 difficulty=hard start=3,2}, where the start counts from 1; every
   *     later release can {@link #parse} it
   */
  public String options() {
    return "size="
        + size
        + (difficulty == null ? "" : " difficulty=" + difficulty.label())
        + (start == null ? "" : " start=" + (start.row() + 1) + "," + (start.column() + 1));
  }

  /** {@return the side of the inner grid} */
  public int size() {
    return size;
  }

  /**
   * Makes a seed's puzzle.
   *
   * @param seed any number
   * @return the puzzle with its seed and grade
   */
  public Generated<TrailPuzzle> generate(long seed) {
    Cell first = start == null ? Composer.drawStart(size, seed) : start;
    Generated<Board> picture = Composer.compose(size, seed, first, difficulty);
    return Generated.of(TrailPuzzle.of(picture.puzzle()), seed, picture.difficulty());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailGenerator that
        && size == that.size
        && difficulty == that.difficulty
        && Objects.equals(start, that.start);
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, difficulty, start);
  }

  @Override
  public String toString() {
    return "TrailGenerator[" + options() + "]";
  }
}
