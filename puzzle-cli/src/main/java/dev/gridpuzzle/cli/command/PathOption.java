package dev.gridpuzzle.cli.command;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Reading;
import dev.gridpuzzle.cli.output.Labelled;
import dev.gridpuzzle.cli.play.GameFiles;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.PathPuzzle;
import dev.gridpuzzle.trail.TrailAnalysis;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.Variant;
import java.io.File;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that makes puzzles from a setter's own path. */
final class PathOption {
  @Option(
      names = "--path",
      paramLabel = "FILE",
      order = 12,
      description =
          "Make a puzzle whose solution is the full grid in this file. Each seed gives other clues and givens.")
  @Nullable File file;

  /** A full grid, and a generator of its variant and shape. */
  record Solution(Board grid, TrailGenerator generator) {}

  /** Reads the path, or fails with the rule that it breaks. */
  Solution read(TrailOptions trail, @Nullable Variant variant) {
    BoardOptions board = trail.board;
    BaseCommand.refuseIf(
        board.size != null || trail.start != null,
        "--path contradicts --size and --start: the grid has its own.");
    BaseCommand.refuseIf(
        board.shape != null || board.holes != null,
        "--path contradicts --shape and --holes: the grid has its own.");
    String name = requireNonNull(file).getPath();
    // The file holds no border yet, so it cannot be read as the variant that has one.
    PuzzleEntry entry =
        GameFiles.only(name, new Reading(null, variant == Variant.EDGES ? null : variant));
    if (!(entry.content() instanceof Content.Trail full) || !full.puzzle().givens().isFull()) {
      throw new Failure(
          "--path needs a grid with a number in every cell, and "
              + name
              + " holds something else.");
    }
    Board grid = full.puzzle().givens();
    boolean mayHaveBorder =
        full.puzzle().isSmallSquare() || (entry.isVariantAssumed() && !grid.hasHoles());
    Variant rules =
        variant != null ? variant : mayHaveBorder ? Variant.EDGES : full.puzzle().variant();
    return new Solution(
        grid, BaseCommand.orRefuse("--path: %s.", () -> TrailGenerator.of(rules, grid)));
  }

  /** The label leaves out the seed, which does not give the puzzle again without the path. */
  static Labelled make(TrailGenerator generator, Board path, long seed, boolean byLevel) {
    PathPuzzle made = BaseCommand.orRefuse("--path: %s.", () -> generator.fromPath(path, seed));
    if (!made.meetsRequest()) {
      TrailAnalysis nearest = TrailSolver.analyze(made.puzzle());
      String level =
          nearest.level().isEmpty()
              ? ""
              : "at level %s, with effort %s, ".formatted(made.level(), made.effort());
      throw new Failure.NotOk(
          "Found no such puzzle for this path with seed %s. The nearest is %sgraded %s. %s Its id is %s"
              .formatted(
                  seed,
                  level,
                  made.difficulty().label(),
                  made.shortfall().orElseThrow().in(Language.english()),
                  TrailFormat.id(made.puzzle())));
    }
    return new Labelled(
        new Content.Trail(made.puzzle()),
        OptionalLong.empty(),
        Optional.of(made.difficulty()),
        byLevel ? OptionalInt.of(made.level()) : OptionalInt.empty(),
        Labelled.optionsOf(generator));
  }
}
