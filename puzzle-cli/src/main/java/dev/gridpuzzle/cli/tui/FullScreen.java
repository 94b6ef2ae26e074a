package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;

/** Plays a game on the system's terminal, and leaves its last position on the normal screen. */
public final class FullScreen {
  private FullScreen() {}

  public static void playTrail(Streams streams, Sitting<TrailState, TrailMove> first) {
    Sitting<TrailState, TrailMove> last = play(streams, Series.ofTrails(first));
    streams.print(
        TrailFormat.board(
            last.session().hasBorder() ? last.state().picture() : last.state().board(),
            last.game().notation()));
    sayFarewell(streams, last);
  }

  public static void playSudoku(Streams streams, Sitting<SudokuState, SudokuMove> first) {
    Sitting<SudokuState, SudokuMove> last = play(streams, Series.ofDeals(first));
    streams.print(SudokuFormat.board(last.state().board()));
    sayFarewell(streams, last);
    if (last.isOver()) {
      last.messages().forEach(streams::println);
    }
  }

  private static <S extends GameState<S, M>, M extends Move> Sitting<S, M> play(
      Streams streams, Series<S, M> series) {
    SystemTerminal.show(series, streams);
    return series.sitting();
  }

  private static void sayFarewell(Streams streams, Sitting<?, ?> sitting) {
    // The file may be one that the program named.
    sitting.savedIn().ifPresent(file -> streams.note("The game is saved in " + file + "."));
    streams.println(
        switch (sitting.state().status()) {
          case WON -> "You win!!";
          case LOST -> "You lose!!";
          case PLAYING -> "Goodbye.";
        });
  }
}
