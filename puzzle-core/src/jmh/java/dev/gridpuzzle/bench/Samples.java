package dev.gridpuzzle.bench;

import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.testing.AnyBoards;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The boards that a benchmark's parameter names. */
final class Samples {
  private static final int SEEDS = 100;

  /** A sample of other boards has about this many cells in all. */
  private static final int CELLS = 3000;

  private Samples() {}

  /**
   * Takes a generator's options; or a variant and a side, such as "hex 15", with "sparse" after it
   * for boards that can spare no given; or a file of boards.
   */
  static List<TrailPuzzle> named(String name) throws IOException {
    if (name.contains("size=")) {
      return LongStream.range(0, SEEDS)
          .mapToObj(seed -> TrailGenerator.parse(name).generate(seed).puzzle())
          .toList();
    }
    if (Files.exists(Path.of(name))) {
      return read(Path.of(name));
    }
    String[] words = name.split(" ", -1);
    Variant variant = Variant.parse(words[0]);
    int side = Integer.parseInt(words[1]);
    Random random = new Random(1);
    return Stream.generate(
            () -> TrailPuzzle.ofGivens(variant, AnyBoards.path(variant, side, side, 0, random)))
        .limit(CELLS / (side * side))
        .map(full -> AnyBoards.thinned(full, words.length > 2 ? 3000 : 1, random))
        .toList();
  }

  private static List<TrailPuzzle> read(Path file) throws IOException {
    List<TrailPuzzle> puzzles = new ArrayList<>();
    try (InputStream in = Files.newInputStream(file)) {
      PuzzleReader reader = PuzzleReader.of(in).readAnyBoard();
      for (var entry = reader.next(); entry.isPresent(); entry = reader.next()) {
        puzzles.add(((Content.Trail) entry.get().content()).puzzle());
      }
    }
    return puzzles;
  }
}
