package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.io.File;
import java.io.IOError;
import java.io.IOException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;

/** Plays a game on the system's terminal, and leaves its last position on the normal screen. */
public final class FullScreen {
  private static final String COMMON_TYPE = "xterm-256color";
  private static final String UNUSABLE =
      "--tui cannot drive this terminal. Drop the option to play by typing.";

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
    Series series = new Series(first, FullScreen::runAside);
    show(series, streams);
    GameScreen<?, ?> last = series.current();
    streams.print(last.boardAsText());
    // After the first puzzle the program chooses the file's name, so the player may not know it.
    last.sitting.savedIn().ifPresent(file -> streams.note("The game is saved in " + file + "."));
    streams.println(last.sitting.isOver() ? last.sitting.result() : "Goodbye.");
    return last.sitting;
  }

  /** The program does not wait for such work when the player quits. */
  private static void runAside(Runnable work) {
    Thread thread = new Thread(work, "next puzzle");
    thread.setDaemon(true);
    thread.start();
  }

  /** Returns when the screen closes. While the program is suspended, it holds no terminal. */
  private static void show(Screen screen, Streams streams) {
    streams.flush();
    while (true) {
      EventLoop.Exit exit;
      try (Termination termination = new Termination();
          Terminal terminal = open(streams)) {
        if (terminal.getStringCapability(InfoCmp.Capability.cursor_address) == null) {
          throw new Failure(UNUSABLE);
        }
        exit =
            new EventLoop(terminal, !streams.terminals().noColor())
                .run(screen, termination::isRequested);
      } catch (IOException failed) {
        throw Failure.cannot("use the terminal", failed);
      } catch (IOError lost) {
        throw new Failure("The terminal is gone.", lost);
      }
      if (exit == EventLoop.Exit.CLOSED) {
        return;
      }
      JobControl.suspend(exit == EventLoop.Exit.SUSPEND_KEY);
    }
  }

  private static Terminal open(Streams streams) {
    // JLine would make a signal of each Ctrl-C or Ctrl-Z that it reads, even inside a paste.
    System.setProperty(TerminalBuilder.PROP_SOFTWARE_SIGNALS, "false");
    // Asking the terminal about graphemes would delay the start, and every cell here is narrow.
    TerminalBuilder builder =
        TerminalBuilder.builder().system(true).dumb(false).graphemeCluster(false);
    String type = builder.computeType();
    if (type != null) {
      builder.type(knownType(type));
    }
    // On Windows JLine reads and writes whole characters, whatever the code page.
    if (File.separatorChar == '/') {
      builder.encoding(streams.console());
      builder.stdinEncoding(streams.console()).stdoutEncoding(streams.console());
    }
    try {
      return builder.build();
    } catch (IOException | IllegalStateException unusable) {
      throw new Failure(UNUSABLE, unusable);
    }
  }

  /** A terminal that this system has no description of is a recent one, and those follow xterm. */
  static String knownType(String type) {
    try {
      return InfoCmp.getInfoCmp(type) == null ? COMMON_TYPE : type;
    } catch (IOException unknown) {
      return COMMON_TYPE;
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      return COMMON_TYPE;
    }
  }
}
