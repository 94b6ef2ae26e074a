package dev.gridpuzzle.format.text;

/** Text that cannot be read. Callers of the public API get it as a PuzzleFormatException. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public final long line;
  public final int column;
  public final Subject subject;
  public final String reason;

  /** Lines and columns count from 1. */
  public Fault(long line, int column, Subject subject, String reason) {
    // Junk can hold a fault on every line, and a stack trace would cost more than reading it.
    super(reason, null, false, false);
    this.line = line;
    this.column = column;
    this.subject = subject;
    this.reason = reason;
  }
}
