package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import java.util.ArrayList;
import java.util.List;

/** Finds the lines and paragraphs of text as people type it. */
final class PlainText {
  private static final String SENTENCE_ENDS = ".!?…。！？\"”»";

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

  /**
   * An empty line ends a paragraph. A word processor saves none, so in a text without any, a line
   * that ends a sentence does.
   */
  static List<String> paragraphs(String text) {
    List<String> lines = lines(text);
    boolean spaced = lines.contains("");
    List<String> paragraphs = new ArrayList<>();
    StringBuilder open = new StringBuilder();
    for (String line : lines) {
      append(open, line);
      if (line.isEmpty() || (!spaced && SENTENCE_ENDS.indexOf(last(line)) >= 0)) {
        paragraphs.add(open.toString());
        open.setLength(0);
      }
    }
    paragraphs.add(open.toString());
    return Lists.filter(paragraphs, paragraph -> !paragraph.isEmpty());
  }

  private static void append(StringBuilder paragraph, String line) {
    if (paragraph.length() > 0
        && !line.isEmpty()
        && !(Script.needsNoSpace(last(paragraph)) && Script.needsNoSpace(line.charAt(0)))) {
      paragraph.append(' ');
    }
    paragraph.append(line);
  }

  private static char last(CharSequence text) {
    return text.charAt(text.length() - 1);
  }
}
