package dev.gridpuzzle.cli.command;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.output.Labelled;
import dev.gridpuzzle.cli.play.GameFiles;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.PathPuzzle;
import dev.gridpuzzle.trail.TrailGenerator;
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
          "Make a puzzle whose solution is the full grid in this file. Each seed gives other clues.")
  @Nullable File file;

  /** Reads the path, or fails with the rule that it breaks. */
  Board read() {
    String name = requireNonNull(file).getPath();
    if (GameFiles.only(name) instanceof Content.Trail trail && trail.puzzle().givens().isFull()) {
      BaseCommand.refuseIf(
          !trail.puzzle().isSmallSquare(),
          "--path takes only squares from 4x4 to 8x8, with diagonals and without holes.");
      return trail.puzzle().givens();
    }
    throw new Failure(
        "--path needs a grid with a number in every cell, and " + name + " holds something else.");
  }

  /** The label leaves out the seed, which does not give the puzzle again without the path. */
  static Labelled make(TrailGenerator generator, Board path, long seed, boolean byLevel) {
    PathPuzzle made = generator.fromPath(path, seed);
    if (!made.meetsRequest()) {
      throw new Failure.NotOk(
          "Found no such puzzle for this path with seed %s. The nearest is at level %s, with effort %s, graded %s. %s Its id is %s"
              .formatted(
                  seed,
                  made.level(),
                  made.effort(),
                  made.difficulty().label(),
                  made.shortfall().orElseThrow(),
                  TrailFormat.id(made.puzzle())));
    }
    return new Labelled(
        new Content.Trail(made.puzzle()),
        OptionalLong.empty(),
        Optional.of(made.difficulty()),
        byLevel ? OptionalInt.of(made.level()) : OptionalInt.empty());
  }
}
