package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;

/** Plays a game on the system's terminal, and leaves its last position on the normal screen. */
public final class FullScreen {
  private FullScreen() {}

  public static void playTrail(Streams streams, Sitting<TrailState, TrailMove> first) {
    play(streams, new TrailScreen(first));
  }

  public static void playSudoku(Streams streams, Sitting<SudokuState, SudokuMove> first) {
    Sitting<?, ?> last = play(streams, new SudokuScreen(first));
    if (last.isOver()) {
      last.messages().forEach(streams::println);
    }
  }

  /** Returns the last game of the series. */
  private static Sitting<?, ?> play(Streams streams, GameScreen<?, ?> first) {
    Series series = new Series(first);
    SystemTerminal.show(series, streams);
    GameScreen<?, ?> last = series.current();
    streams.print(last.boardAsText());
    // After the first puzzle the program chooses the file's name, so the player may not know it.
    last.sitting.savedIn().ifPresent(file -> streams.note("The game is saved in " + file + "."));
    streams.println(last.sitting.isOver() ? last.sitting.result() : "Goodbye.");
    return last.sitting;
  }
}
