package dev.gridpuzzle.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;

/** The standard streams. Unlike {@code System.out}, they do not hide a failed write. */
public final class Streams {
  /** Whoever read standard output has gone, so the command stops without a word. */
  public static final class PipeClosed extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /** Stands in for a standard input that the launcher found closed. */
  @SuppressWarnings("InputStreamSlowMultibyteRead") // The first byte already fails.
  private static final class ClosedInput extends InputStream {
    @Override
    public int read() throws IOException {
      throw new IOException("it is closed");
    }
  }

  private final InputStream in;
  private final OutputStream out;
  private final OutputStream err;
  private final PrintStream messages;
  private final Charset console;
  private final Terminals terminals;
  private int statusWidth;

  /** Messages and terminals get the console's encoding. Redirected results are always UTF-8. */
  public Streams(
      InputStream in, OutputStream out, OutputStream err, Terminals terminals, Charset console) {
    this.in = in;
    this.out = new BufferedOutputStream(out, 1 << 16);
    this.err = err;
    this.messages = new PrintStream(err, true, console);
    this.terminals = terminals;
    this.console = console;
  }

  public static Streams system() {
    Terminals terminals = Terminals.detect();
    return new Streams(
        "closed".equals(System.getProperty("puzzle.input")) ? new ClosedInput() : System.in,
        new FileOutputStream(FileDescriptor.out),
        new FileOutputStream(FileDescriptor.err),
        terminals,
        ConsoleEncoding.of(System.getProperties(), terminals));
  }

  public InputStream in() {
    return in;
  }

  /** Pass what this stream throws to {@link #outputFailed}. */
  public OutputStream out() {
    return out;
  }

  /** For results that were sent to standard error. Messages go through {@link #note}. */
  public OutputStream err() {
    return err;
  }

  public Charset console() {
    return console;
  }

  public Terminals terminals() {
    return terminals;
  }

  public void print(String text) {
    try {
      out.write(text.getBytes(terminals.out() ? console : UTF_8));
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
    if (BrokenPipe.caused(cause)) {
      return new PipeClosed();
    }
    boolean closed = Descriptor.OUTPUT.refusesWriting();
    return Failure.cannot(
        "write to standard output", closed ? new IOException(Descriptor.NOT_WRITABLE) : cause);
  }

  /** Writes a line to standard error, after any output that is waiting for the terminal. */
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
    messages.print(printable(message) + "\n");
  }

  /** Shows a line on standard error that the next one overwrites. */
  void status(String text) {
    if (statusWidth > 0 || !text.isEmpty()) {
      messages.print("\r" + text + " ".repeat(Math.max(0, statusWidth - text.length())) + "\r");
      messages.flush();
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
