package dev.gridpuzzle.format.text;

/**
 * A piece of a line, which knows its place and so can be blamed.
 *
 * @param start the index of its first character in the line
 */
public record Span(String text, long line, int start) {
  private static final int LONGEST_QUOTE = 40;

  public Span part(int from, int to) {
    return new Span(text.substring(from, to), line, start + from);
  }

  /** Returns the span without the white space at its ends. */
  public Span stripped() {
    return new Span(text.strip(), line, start + text.length() - text.stripLeading().length());
  }

  /** Words the usual fault: what was found, and what was expected. */
  public Fault mismatch(Subject subject, String expected) {
    String quote = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return fault(subject, "Found \"" + quote + "\", expected " + expected + ".");
  }

  public Fault fault(Subject subject, String reason) {
    return new Fault(line, start + 1, subject, reason);
  }
}
