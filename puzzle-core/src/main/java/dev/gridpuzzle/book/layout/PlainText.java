package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.internal.Ascii;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import java.util.ArrayList;
import java.util.List;

/** Finds the lines and paragraphs of text as people type it. */
final class PlainText {
  private static final String SENTENCE_ENDS = ".!?…。！？\"”»";

  private static final int SHORTEST_WRAPPED_LINE = 40;
  private static final int WIDEST_WRAPPED_LINE = 132;

  private PlainText() {}

  static List<String> lines(String text) {
    String unix = text.replace("\r\n", "\n").replace('\r', '\n').trim();
    return Lists.map(Lists.split(unix, '\n'), PlainText::singleSpaced);
  }

  private static String singleSpaced(String line) {
    List<String> words = Lists.split(Prose.printable(line), ' ');
    String spaced = String.join(" ", Lists.filter(words, word -> !word.isEmpty()));
    return spaced.replace('\u00a0', ' ').trim().isEmpty() ? "" : spaced;
  }

  /** Each line is a paragraph, unless an editor has only wrapped it. */
  static List<String> paragraphs(String text) {
    List<String> lines = lines(text);
    boolean wrapped = Lists.all(lines, line -> columns(line) <= WIDEST_WRAPPED_LINE);
    boolean spaced = lines.contains("");
    List<String> paragraphs = new ArrayList<>();
    StringBuilder open = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      append(open, lines.get(i));
      if (!wrapped || i == lines.size() - 1 || !goesOn(lines.get(i), lines.get(i + 1), spaced)) {
        paragraphs.add(open.toString());
        open.setLength(0);
      }
    }
    return Lists.filter(paragraphs, paragraph -> !paragraph.isEmpty());
  }

  /** In a text without empty lines, only the end of a sentence can show where a paragraph ends. */
  private static boolean goesOn(String line, String next, boolean spaced) {
    if (line.isEmpty() || next.isEmpty() || beginsAnItem(next)) {
      return false;
    }
    return Character.isLowerCase(next.charAt(0))
        || (columns(line) >= SHORTEST_WRAPPED_LINE
            && (spaced || SENTENCE_ENDS.indexOf(last(line)) < 0));
  }

  private static boolean beginsAnItem(String line) {
    int digits = Ascii.endOfDigits(line, 0);
    return "-*•".indexOf(line.charAt(0)) >= 0
        || (digits > 0
            && digits < 3
            && (line.startsWith(". ", digits) || line.startsWith(") ", digits)));
  }

  /** A Chinese character takes two columns of an editor. */
  private static int columns(String line) {
    return line.length() * (!line.isEmpty() && Script.needsNoSpace(last(line)) ? 2 : 1);
  }

  private static void append(StringBuilder paragraph, String line) {
    if (paragraph.length() > 0
        && !(Script.needsNoSpace(last(paragraph)) && Script.needsNoSpace(line.charAt(0)))) {
      paragraph.append(' ');
    }
    paragraph.append(line);
  }

  private static char last(CharSequence text) {
    return text.charAt(text.length() - 1);
  }
}
