package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a trail. */
final class TrailOptions {
  static final String LETTERS_HELP = "Write A to Y in place of 1 to 25; up to 25 cells.";

  @Option(
      names = "--size",
      paramLabel = "4..8",
      order = 10,
      converter = Choices.Sizes.class,
      completionCandidates = Choices.Sizes.class,
      description = "The side of the inner grid (default: 5).")
  @Nullable Integer size;

  @Option(
      names = "--start",
      paramLabel = "ROW,COL|random",
      order = 11,
      description = "The cell of the 1, counted from 1.")
  @Nullable String start;

  @Option(
      names = "--level",
      paramLabel = "1..10",
      order = 9,
      converter = Levels.class,
      completionCandidates = Levels.class,
      description = "How much work it is, from 1 for a beginner to 10. Not with --difficulty.")
  @Nullable Integer level;

  static final class Levels extends Choices<Integer> {
    Levels() {
      super(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
    }
  }

  TrailGenerator generator(SeedOptions seeds) {
    BaseCommand.refuseIf(
        level != null && seeds.difficulty != null,
        "--level contradicts --difficulty. Choose a puzzle by one of them.");
    TrailGenerator generator = TrailGenerator.standard();
    generator = size == null ? generator : generator.withSize(size);
    generator = seeds.difficulty == null ? generator : generator.withDifficulty(seeds.difficulty);
    generator = level == null ? generator : generator.withLevel(level);
    Optional<Cell> cell = startCell();
    try {
      return cell.isEmpty() ? generator : generator.withStartCell(cell.get());
    } catch (IllegalArgumentException offTheGrid) {
      throw new Failure(
          "--start %s is off the grid: with --size %s, rows and columns run from 1 to %2$s."
              .formatted(start, generator.size()),
          offTheGrid);
    }
  }

  Optional<Cell> startCell() {
    if (start == null || start.equalsIgnoreCase("random")) {
      return Optional.empty();
    }
    Matcher cell = Pattern.compile("\\s*([0-9]{1,9})\\s*,\\s*([0-9]{1,9})\\s*").matcher(start);
    if (!cell.matches()) {
      throw new Failure(
          "--start takes a row and a column, such as 3,2, or random; not '" + start + "'.");
    }
    return Optional.of(
        new Cell(Integer.parseInt(cell.group(1)) - 1, Integer.parseInt(cell.group(2)) - 1));
  }

  static String cannotDraw(String what) {
    return what
        + " cannot yet draw this board, only squares from 4x4 to 8x8 with diagonals and without holes.";
  }

  static Notation notation(boolean letters, TrailPuzzle puzzle) {
    BaseCommand.refuseIf(
        letters && !puzzle.isSmallSquare() && !Notation.LETTERS.reaches(puzzle.lastNumber()),
        "--letters ends at Y, so it holds up to 25 cells, not " + puzzle.lastNumber() + ".");
    return puzzle.isSmallSquare()
        ? notation(letters, puzzle.width())
        : letters ? Notation.LETTERS : Notation.NUMBERS;
  }

  static Notation notation(boolean letters, int size) {
    if (letters && !Notation.LETTERS.reaches(size * size)) {
      throw new Failure(
          "--letters ends at Y, so it holds boards up to --size 5, not " + size + "x" + size + ".");
    }
    return letters ? Notation.LETTERS : Notation.NUMBERS;
  }
}
