package dev.gridpuzzle.format.save;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.text.Prompts;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Typography;
import java.util.Arrays;
import java.util.Locale;

/**
 * A line of a saved game, split into words and a comment. Whatever an editor may have done to a
 * file that once opened is still forgiven here, so the sets of characters below can only grow.
 */
final class SaveLine {
  private static final String SEPARATORS = " \t,;|\"'()[]<>*";
  private static final String FRAME = "-=+|: \t,;\"";

  private final String text;
  private final String comment;
  private final long number;

  /** Where each word starts and ends: a long line's words would not fit a small heap as objects. */
  private int[] bounds = new int[8];

  private int count;

  SaveLine(long number, String raw) {
    this.number = number;
    String plain = Typography.plain(raw);
    text = plain.substring(0, commentStart(plain));
    comment = text.length() == plain.length() ? "" : commentOf(raw, plain);
    int start = 0;
    for (int end = 0; end <= text.length(); end++) {
      if (end == text.length() || SEPARATORS.indexOf(text.charAt(end)) >= 0) {
        addWord(start, end);
        start = end + 1;
      }
    }
  }

  private static int commentStart(String line) {
    int hash = line.indexOf('#');
    int slashes = line.indexOf("//");
    return Math.min(hash < 0 ? line.length() : hash, slashes < 0 ? line.length() : slashes);
  }

  /** A comment may be a game's own data, so its characters are kept as they were written. */
  private static String commentOf(String raw, String plain) {
    String line = commentStart(raw) < raw.length() ? raw : plain;
    return line.substring(commentStart(line));
  }

  private void addWord(int start, int end) {
    if (end > start) {
      if (2 * count == bounds.length) {
        bounds = Arrays.copyOf(bounds, 2 * bounds.length);
      }
      bounds[2 * count] = start;
      bounds[2 * count++ + 1] = end;
    }
  }

  int count() {
    return count;
  }

  Span word(int index) {
    return new Span(text, number, 0).part(bounds[2 * index], bounds[2 * index + 1]);
  }

  /** Returns a word in lower case, or "" past the last. */
  String keyword(int index) {
    return index < count ? word(index).text().toLowerCase(Locale.ROOT) : "";
  }

  /** Returns the number that a word makes, also with a spreadsheet's ".0", or else -1. */
  int number(int index) {
    String word = keyword(index);
    return Notation.NUMBERS
        .read(word.endsWith(".0") ? word.substring(0, word.length() - 2) : word)
        .orElse(-1);
  }

  /** Returns all that follows a word, separators included. */
  Span after(int index) {
    return new Span(text, number, 0).part(bounds[2 * index + 1], text.length()).stripped();
  }

  Span all() {
    return new Span(text, number, 0).stripped();
  }

  /** Returns the comment with its opening sign, or "". */
  String comment() {
    return comment;
  }

  /** Tells whether the game wrote the line on its screen: a prompt, "Round 3" or "c1 c2 c3". */
  boolean isFromScreen() {
    String first = keyword(0);
    return Prompts.startsWithOne(text.stripLeading())
        || (count == 2 && first.equals("round") && number(1) >= 0)
        || (first.equals("c0") && keyword(1).equals("c1") && keyword(2).equals("c2"))
        || (first.equals("c1") && keyword(1).equals("c2") && keyword(2).equals("c3"));
  }

  /** Tells whether the line is blank, a row of dashes, or the fence round code in a chat. */
  boolean isFiller() {
    String line = text.strip();
    int framing = 0;
    while (framing < line.length() && FRAME.indexOf(line.charAt(framing)) >= 0) {
      framing++;
    }
    return count == 0
        || framing == line.length()
        || line.startsWith("```")
        || line.startsWith("~~~");
  }
}
