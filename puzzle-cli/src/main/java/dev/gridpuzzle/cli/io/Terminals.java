package dev.gridpuzzle.cli.io;

import java.io.Console;
import java.io.File;

/** Which of the standard streams are terminals, and what the terminal can show. */
public record Terminals(boolean in, boolean out, boolean err, boolean dumb, boolean noColor) {
  public static final Terminals NONE = new Terminals(false, false, false, false, false);

  /** The launcher names the terminals. Java only knows whether input and output both are one. */
  static Terminals detect() {
    String descriptors = System.getProperty("puzzle.terminals");
    if (descriptors == null) {
      descriptors = hasConsole() ? "012" : "";
    }
    String term = System.getenv("TERM");
    String noColor = System.getenv("NO_COLOR");
    boolean dumb = term == null ? File.separatorChar == '/' : term.isEmpty() || term.equals("dumb");
    return new Terminals(
        descriptors.contains("0"),
        descriptors.contains("1"),
        descriptors.contains("2"),
        dumb,
        noColor != null && !noColor.isEmpty());
  }

  /** From JDK 22 there may be a console even when redirected, and a new method tells. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJdk22) {
      return true;
    }
  }

  /** Tells whether standard output may hold escape codes. An old Windows console shows them raw. */
  public boolean styled() {
    boolean understood =
        File.separatorChar == '/'
            || System.getenv("WT_SESSION") != null
            || System.getenv("TERM") != null;
    return out && !dumb && !noColor && understood;
  }
}
