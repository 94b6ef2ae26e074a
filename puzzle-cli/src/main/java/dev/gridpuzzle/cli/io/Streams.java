package dev.gridpuzzle.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;

/** The standard streams. Unlike {@code System.out}, they do not hide a failed write. */
public final class Streams {
  /** Whoever read standard output has gone, so the command stops without a word. */
  public static final class PipeClosed extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private final InputStream in;
  private final OutputStream out;
  private final PrintStream err;
  private final Terminals terminals;
  private int statusWidth;

  public Streams(InputStream in, OutputStream out, OutputStream err, Terminals terminals) {
    this.in = in;
    this.out = new BufferedOutputStream(out, 1 << 16);
    this.err = new PrintStream(err, true, UTF_8);
    this.terminals = terminals;
  }

  public static Streams system() {
    return new Streams(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        Terminals.detect());
  }

  public InputStream in() {
    return in;
  }

  /** Pass what this stream throws to {@link #outputFailed}. */
  public OutputStream out() {
    return out;
  }

  public Terminals terminals() {
    return terminals;
  }

  public void print(String text) {
    try {
      out.write(text.getBytes(UTF_8));
    } catch (IOException failed) {
      throw outputFailed(failed);
    }
  }

  public void println(String line) {
    print(line + "\n");
  }

  public void flush() {
    try {
      out.flush();
    } catch (IOException failed) {
      throw outputFailed(failed);
    }
  }

  public static RuntimeException outputFailed(IOException cause) {
    // The JDK has no type for this. The word survives in most translations of the system's text.
    boolean pipe = String.valueOf(cause.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
    return pipe ? new PipeClosed() : Failure.cannot("write to standard output", cause);
  }

  /** Writes a line to standard error, after whatever a terminal is still owed. */
  public void note(String message) {
    if (terminals.out()) {
      flush();
    }
    error(message);
  }

  public void warn(String message) {
    note("Warning: " + message);
  }

  /** Writes a line to standard error, even if standard output has failed. */
  public void error(String message) {
    status("");
    err.print(printable(message) + "\n");
  }

  /** Shows a line on standard error that the next one overwrites. */
  void status(String text) {
    if (statusWidth > 0 || !text.isEmpty()) {
      err.print("\r" + text + " ".repeat(Math.max(0, statusWidth - text.length())) + "\r");
      err.flush();
    }
    statusWidth = text.length();
  }

  /** Keeps text from files, names and keyboards from steering the terminal. */
  public static String printable(String text) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean hidden = Character.isISOControl(c) || Character.getType(c) == Character.FORMAT;
      safe.append(hidden ? "<U+%04X>".formatted((int) c) : String.valueOf(c));
    }
    return safe.toString();
  }
}
