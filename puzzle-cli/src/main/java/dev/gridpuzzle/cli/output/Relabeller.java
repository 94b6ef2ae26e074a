package dev.gridpuzzle.cli.output;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.verify.Report;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Labels a board that was read. A seed is kept only if it really gives that board. */
public final class Relabeller {
  private Relabeller() {}

  public static Labelled label(Content content, OptionalLong claimedSeed, Report report) {
    boolean claimed = claimedSeed.isPresent() && report.difficulty().isPresent();
    Stream<Labelled> made =
        claimed ? candidates(content, claimedSeed.getAsLong(), report) : Stream.empty();
    return made.filter(candidate -> candidate.content().equals(content))
        .findFirst()
        .orElse(new Labelled(content, OptionalLong.empty(), report.difficulty()));
  }

  /** Makes what the seed gives at the board's grade and, only if that is needed, at its level. */
  private static Stream<Labelled> candidates(Content content, long seed, Report report) {
    Difficulty grade = report.difficulty().orElseThrow();
    if (content instanceof Content.Sudoku) {
      return Stream.of(
          Labelled.ofDeal(SudokuGenerator.standard().withDifficulty(grade).generate(seed)));
    }
    if (!(content instanceof Content.Trail trail)
        || trail.puzzle().startCell().isEmpty()
        || !trail.puzzle().isSmallSquare()
        || grade == Difficulty.EXTREME) {
      return Stream.empty();
    }
    TrailGenerator generator =
        TrailGenerator.standard()
            .withSize(trail.puzzle().width())
            .withStartCell(trail.puzzle().startCell().get());
    return Stream.of(
            generator.withDifficulty(grade), generator.withLevel(report.level().orElseThrow()))
        .map(options -> Labelled.trailsOf(options).apply(seed));
  }
}
