package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.play.NextPuzzle;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a puzzle of either kind. */
final class SeedOptions {
  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 1,
      description =
          "Any 64-bit integer. The same seed and options always give the same puzzle. Without it, one is drawn and shown.")
  @Nullable Long seed;

  @Option(
      names = "--difficulty",
      paramLabel = "D",
      order = 2,
      converter = Choices.Grades.class,
      completionCandidates = Choices.Grades.class,
      description = "The exact grade: ${COMPLETION-CANDIDATES}. Without it, any may come.")
  @Nullable Difficulty difficulty;

  long givenOrDrawn() {
    return seed != null ? seed : NextPuzzle.drawSeed();
  }

  /** Returns the seed that was given, or draws one and says so. */
  long givenOrAnnounced(Streams streams) {
    long chosen = givenOrDrawn();
    if (seed == null) {
      streams.note("Seed " + chosen + " was drawn.");
    }
    return chosen;
  }

  SudokuGenerator sudokuGenerator() {
    SudokuGenerator generator = SudokuGenerator.standard();
    return difficulty == null ? generator : generator.withDifficulty(difficulty);
  }
}
