package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.output.Labelled;
import dev.gridpuzzle.cli.output.TextSink;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose a trail. */
final class TrailOptions {
  static final String LETTERS_HELP = "Write A to Y in place of 1 to 25; up to 25 cells.";

  @Mixin final BoardOptions board = new BoardOptions();

  @Option(
      names = "--start",
      paramLabel = "ROW,COL|random",
      order = 11,
      description =
          "The cell of the 1, counted from 1. For hex, its row and its position in that row.")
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

  /** Names the options that are given. */
  List<String> given() {
    List<String> names = new ArrayList<>(board.given());
    Optional.ofNullable(level).ifPresent(any -> names.add("--level"));
    Optional.ofNullable(start).ifPresent(any -> names.add("--start"));
    return names;
  }

  TrailGenerator generator(SeedOptions seeds, @Nullable Variant variant) {
    TrailGenerator generator = ranked(board.generator(variant), seeds);
    Cell named = startCell().orElse(null);
    if (named == null) {
      return generator;
    }
    if (Labelled.isClassic(generator) && !generator.grid().contains(named)) {
      throw new Failure(
          "--start %s is off the grid: with --size %s, rows and columns run from 1 to %2$s."
              .formatted(start, generator.grid().rows()));
    }
    // Unlike withStartCell, the text of options takes a hexagon's position in its row.
    String options = generator.options() + " start=" + TextSink.start(named);
    return BaseCommand.orRefuse("--start " + start + ": %s.", () -> TrailGenerator.parse(options));
  }

  /** Adds the level or the grade. */
  TrailGenerator ranked(TrailGenerator generator, SeedOptions seeds) {
    BaseCommand.refuseIf(
        level != null && seeds.difficulty != null,
        "--level contradicts --difficulty. Choose a puzzle by one of them.");
    Integer wanted = level;
    if (wanted != null) {
      return BaseCommand.orRefuse("--level " + level + ": %s.", () -> generator.withLevel(wanted));
    }
    return seeds.difficulty == null ? generator : generator.withDifficulty(seeds.difficulty);
  }

  /** Returns the two numbers of {@code --start}, counted from 0. */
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

  static Notation notation(boolean letters, TrailPuzzle puzzle) {
    return notation(letters, puzzle.isSmallSquare(), puzzle.lastNumber());
  }

  static Notation notation(boolean letters, TrailGenerator generator) {
    return notation(letters, isSmallSquare(generator), generator.lastNumber());
  }

  static boolean isSmallSquare(TrailGenerator generator) {
    Variant variant = generator.variant() == Variant.EDGES ? Variant.HIDOKU : generator.variant();
    TrailPuzzle empty = TrailPuzzle.ofGivens(variant, generator.grid());
    return empty.isSmallSquare() && empty.lastNumber() == generator.lastNumber();
  }

  static Notation notation(boolean letters, boolean smallSquare, int cells) {
    if (letters && !Notation.LETTERS.reaches(cells)) {
      throw new Failure(
          smallSquare
              ? "--letters ends at Y, so it holds boards up to --size 5, not %sx%1$s."
                  .formatted((int) Math.sqrt(cells))
              : "--letters ends at Y, so it holds up to 25 cells, not " + cells + ".");
    }
    return letters ? Notation.LETTERS : Notation.NUMBERS;
  }
}
