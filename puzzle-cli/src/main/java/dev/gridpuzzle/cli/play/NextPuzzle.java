package dev.gridpuzzle.cli.play;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;

/** Makes the puzzle that follows a game: the next seed's, with the same options. */
public final class NextPuzzle {
  private static final long DRAWN_SEEDS = 1_000_000_000_000L;

  private NextPuzzle() {}

  /** Draws a seed that is short enough to type again. */
  public static long drawSeed() {
    return ThreadLocalRandom.current().nextLong(DRAWN_SEEDS);
  }

  /** Skips the seeds whose search has failed, and is empty if this one's fails too. */
  public static Optional<Session<TrailState, TrailMove>> ofTrail(
      SavedGame<TrailState, TrailMove> game, int skipped) {
    int cells = game.history().start().puzzle().lastNumber();
    try {
      TrailGenerator generator =
          options(game, TrailGenerator::parse)
              .filter(parsed -> parsed.lastNumber() == cells)
              .orElseGet(() -> resembling(game, skipped));
      return Optional.of(
          Session.ofTrail(
              SavedGame.ofTrail(generator, seedAfter(game) + skipped)
                  .withNotation(game.notation())));
    } catch (IllegalArgumentException | IllegalStateException notMade) {
      return Optional.empty();
    }
  }

  /** A loaded board's level may be past the generator's reach, so each failure lowers it. */
  private static TrailGenerator resembling(SavedGame<TrailState, TrailMove> game, int failures) {
    TrailPuzzle puzzle = game.history().start().puzzle();
    TrailGenerator plain = TrailGenerator.of(puzzle.variant(), puzzle.givens());
    if (game.level().isEmpty() && grade(game).isPresent()) {
      return plain.withDifficulty(grade(game).get());
    }
    OptionalInt level = TrailSolver.analyze(puzzle).level();
    return level.isPresent() ? plain.withLevel(Math.max(1, level.getAsInt() - failures)) : plain;
  }

  public static Session<SudokuState, SudokuMove> ofSudoku(SavedGame<SudokuState, SudokuMove> game) {
    SudokuGenerator plain = SudokuGenerator.standard();
    SudokuGenerator generator =
        options(game, SudokuGenerator::parse)
            .orElse(grade(game).map(plain::withDifficulty).orElse(plain));
    return Session.ofSudoku(SavedGame.ofSudoku(generator, seedAfter(game)));
  }

  /** A loaded board has no options, and those in a save may have been edited. */
  private static <G> Optional<G> options(SavedGame<?, ?> game, Function<String, G> parse) {
    try {
      return game.options().map(parse);
    } catch (IllegalArgumentException notUnderstood) {
      return Optional.empty();
    }
  }

  private static Optional<Difficulty> grade(SavedGame<?, ?> game) {
    return game.difficulty().filter(grade -> grade != Difficulty.EXTREME);
  }

  private static long seedAfter(SavedGame<?, ?> game) {
    return game.seed().isPresent() ? game.seed().getAsLong() + 1 : drawSeed();
  }
}
