package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.io.IOException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Plays a game on the system's terminal, and leaves its last position on the normal screen. */
public final class FullScreen {
  private FullScreen() {}

  public static void playTrail(Streams streams, Sitting<TrailState, TrailMove> sitting) {
    play(streams, new TrailScreen(sitting));
    streams.print(
        TrailFormat.board(
            sitting.session().hasBorder() ? sitting.state().picture() : sitting.state().board(),
            sitting.game().notation()));
    sayFarewell(streams, sitting);
  }

  public static void playSudoku(Streams streams, Sitting<SudokuState, SudokuMove> sitting) {
    play(streams, new SudokuScreen(sitting));
    streams.print(SudokuFormat.board(sitting.state().board()));
    sayFarewell(streams, sitting);
    if (sitting.isOver()) {
      sitting.messages().forEach(streams::println);
    }
  }

  private static void play(Streams streams, GameScreen<?, ?> screen) {
    streams.flush();
    Terminal opened;
    try {
      // Asking the terminal about graphemes would delay the start, and every cell here is narrow.
      opened = TerminalBuilder.builder().system(true).dumb(false).graphemeCluster(false).build();
    } catch (IOException | IllegalStateException unusable) {
      throw new Failure(
          "--tui cannot drive this terminal. Drop the option to play by typing.", unusable);
    }
    try (Terminal terminal = opened) {
      new EventLoop(terminal, !streams.terminals().noColor()).run(screen);
    } catch (IOException failed) {
      throw Failure.cannot("use the terminal", failed);
    }
  }

  private static void sayFarewell(Streams streams, Sitting<?, ?> sitting) {
    streams.println(
        switch (sitting.state().status()) {
          case WON -> "You win!!";
          case LOST -> "You lose!!";
          case PLAYING -> "Goodbye.";
        });
  }
}
