package dev.gridpuzzle.format.text;

/**
 * A piece of a line, which knows its place and so can be blamed.
 *
 * @param line the line's number, from 1
 * @param start the index of its first character in the line
 */
public record Span(String text, long line, int start) {
  private static final int LONGEST_QUOTE = 40;

  public static Span startOfLine(long line) {
    return new Span("", line, 0);
  }

  public Span part(int from, int to) {
    return new Span(text.substring(from, to), line, start + from);
  }

  /** Returns the span without the white space at its ends. */
  public Span stripped() {
    return new Span(text.strip(), line, start + text.length() - text.stripLeading().length());
  }

  /** Makes a fault here. The code is a catalogue key, whose template may quote "found". */
  public Fault fault(Subject subject, String code) {
    String quote = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return new Fault(this, subject, code).with("found", quote);
  }
}
