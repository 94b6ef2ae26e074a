package dev.gridpuzzle.cli.tui;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;

/** Suspends the program as a shell expects. Java cannot send that signal, so {@code sh} does. */
final class JobControl {
  /** Time for a kill that was sent to the stopped job to act, before the terminal is retaken. */
  private static final long GRACE_MILLIS = 150;

  private JobControl() {}

  /**
   * Returns once the program is in the foreground again, or at once where it cannot be suspended.
   *
   * @param wholeJob whether a script that started the program stops too, as it does for Ctrl-Z
   */
  static void suspend(boolean wholeJob) {
    if (File.separatorChar != '/') {
      return;
    }
    try {
      String target = wholeJob ? "0" : Long.toString(ProcessHandle.current().pid());
      String modes = shell("stty -g; kill -s TSTP $1", target);
      Thread.sleep(GRACE_MILLIS);
      // After bg, setting the terminal's modes stops the job again until fg.
      shell("stty \"$1\"", modes);
    } catch (IOException noShell) {
      // The game just goes on.
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static String shell(String script, String argument)
      throws IOException, InterruptedException {
    Process shell =
        new ProcessBuilder("sh", "-c", script, "sh", argument)
            .redirectInput(Redirect.INHERIT)
            .redirectError(Redirect.DISCARD)
            .start();
    String output = new String(shell.getInputStream().readAllBytes(), US_ASCII);
    shell.waitFor();
    return output.strip();
  }
}
