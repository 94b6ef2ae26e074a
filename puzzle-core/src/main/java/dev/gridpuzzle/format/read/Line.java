package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Typography;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A line of plain text without its comment, split into tokens. */
final class Line {
  /** Brackets and stars are how the game marks cells on a terminal. */
  private static final String SEPARATORS = " \t,;|\"'()[]<>*";

  /** Such as #N/A or #REF!, which is a damaged cell and not a comment. */
  private static final Pattern SPREADSHEET_ERROR =
      Pattern.compile("#(N/A|[A-Z/0]{3,6}[!?])\\s*(?:[,;\t\"]|$)");

  final long number;

  /** The line with its comment, which JSON has none of. */
  final String whole;

  final String text;
  final LineType type;

  /** Whether a blank line, or one with only a comment, stands above this one. */
  final boolean afterGap;

  /** The seed that the comments above this line name. */
  final OptionalLong seed;

  /** Start and end of each token: a long line's tokens would not fit a small heap as objects. */
  private int[] bounds = new int[16];

  private int count;

  Line(long number, String raw, boolean afterGap, OptionalLong seed) {
    this.number = number;
    this.whole = Typography.plain(raw);
    this.text = whole.substring(0, commentStart(whole));
    this.afterGap = afterGap;
    this.seed = seed;
    split();
    this.type = LineType.of(this);
  }

  private static int commentStart(String text) {
    int hash = text.indexOf('#');
    while (hash >= 0 && SPREADSHEET_ERROR.matcher(text).region(hash, text.length()).lookingAt()) {
      hash = text.indexOf('#', hash + 1);
    }
    int slashes = text.indexOf("//");
    return Math.min(hash < 0 ? text.length() : hash, slashes < 0 ? text.length() : slashes);
  }

  private void split() {
    int start = 0;
    for (int end = 0; end <= text.length(); end++) {
      if (end == text.length() || SEPARATORS.indexOf(text.charAt(end)) >= 0) {
        if (end > start && !(count == 0 && isRowLabel(start, end))) {
          if (2 * count == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
          }
          bounds[2 * count] = start;
          bounds[2 * count++ + 1] = end;
        }
        start = end + 1;
      }
    }
  }

  /** On a terminal the game writes r1, r2 and so on before the rows. */
  private boolean isRowLabel(int start, int end) {
    return end - start == 2
        && text.length() - end > 12
        && Character.toLowerCase(text.charAt(start)) == 'r'
        && Character.isDigit(text.charAt(start + 1));
  }

  int count() {
    return count;
  }

  Token token(int index) {
    return new Token(
        text.substring(bounds[2 * index], bounds[2 * index + 1]), number, bounds[2 * index]);
  }

  Stream<Token> tokens() {
    return IntStream.range(0, count).mapToObj(this::token);
  }

  String comment() {
    return whole.substring(text.length());
  }

  boolean has(char c) {
    return text.indexOf(c) >= 0;
  }

  /** Returns the line as one token, for a message about all of it. */
  Token asToken() {
    return new Token(text.strip(), number, text.length() - text.stripLeading().length());
  }
}
