package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import java.io.File;
import java.io.IOError;
import java.io.IOException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;

/** Shows screens on the terminal that the program was started in. */
final class SystemTerminal {
  private static final String COMMON_TYPE = "xterm-256color";
  private static final String UNUSABLE =
      "--tui cannot drive this terminal. Drop the option to play by typing.";

  private SystemTerminal() {}

  /** Returns when the screen closes. While the program is suspended, it holds no terminal. */
  static void show(Screen screen, Streams streams) {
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
