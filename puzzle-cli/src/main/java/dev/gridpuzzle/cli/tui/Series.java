package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.play.NextPuzzle;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One game after another, for as long as the player asks for the next puzzle. */
final class Series<S extends GameState<S, M>, M extends Move> implements Screen {
  private final Function<Sitting<S, M>, GameScreen<S, M>> screenOf;
  private final Function<SavedGame<S, M>, Session<S, M>> next;
  private GameScreen<S, M> screen;

  private Series(
      Sitting<S, M> first,
      Function<Sitting<S, M>, GameScreen<S, M>> screenOf,
      Function<SavedGame<S, M>, Session<S, M>> next) {
    this.screenOf = screenOf;
    this.next = next;
    this.screen = screenOf.apply(first);
  }

  static Series<TrailState, TrailMove> ofTrails(Sitting<TrailState, TrailMove> first) {
    return new Series<>(first, TrailScreen::new, NextPuzzle::ofTrail);
  }

  static Series<SudokuState, SudokuMove> ofDeals(Sitting<SudokuState, SudokuMove> first) {
    return new Series<>(first, SudokuScreen::new, NextPuzzle::ofSudoku);
  }

  /** Returns the game that is on the screen. */
  Sitting<S, M> sitting() {
    return screen.sitting;
  }

  @Override
  public void draw(Canvas canvas) {
    screen.draw(canvas);
  }

  @Override
  public void handle(Input input) {
    screen.handle(input);
    if (screen.wantsNextPuzzle()) {
      Optional<String> finished = sitting().savedIn();
      screen = screenOf.apply(sitting().followedBy(next.apply(sitting().game())));
      List<String> news = new ArrayList<>();
      finished.ifPresent(file -> news.add("The finished game stays in " + file + "."));
      sitting()
          .autosave()
          .file()
          .ifPresent(file -> news.add("Your moves will be saved to " + file + "."));
      screen.say(news.stream().map(Streams::printable).toList());
    }
  }

  @Override
  public boolean isClosed() {
    return screen.isClosed();
  }
}
