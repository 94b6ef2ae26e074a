package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.internal.Prose;
import java.util.ArrayList;
import java.util.List;

/**
 * Text that is broken into lines of one font.
 *
 * @param lead bold words before the first line, or none
 */
record Paragraph(String lead, List<String> lines, Font font) {
  private static final double SMALLEST_HEADING = 12;

  static Paragraph wrapped(String text, Font font, double width) {
    return led("", text, font, width);
  }

  static Paragraph led(String lead, String text, Font font, double width) {
    double indent = indent(lead, font);
    if (indent > width / 2) {
      return wrapped(lead + " " + text, font, width);
    }
    List<String> lines = new ArrayList<>();
    String rest = Prose.printable(text).trim();
    while (!rest.isEmpty()) {
      int end = fitting(rest, font, width - (lines.isEmpty() ? indent : 0));
      int space = end == rest.length() ? end : rest.lastIndexOf(' ', end);
      end = space > 0 ? space : end;
      lines.add(rest.substring(0, end).trim());
      rest = rest.substring(end).trim();
    }
    return new Paragraph(lead, lines, font);
  }

  private static double indent(String lead, Font font) {
    return lead.isEmpty() ? 0 : new Font(font.size(), true).width(lead + " ");
  }

  /** Sets a heading smaller, down to a limit, until it fits some lines without splitting a word. */
  static Paragraph heading(String text, double size, int mostLines, double width, Style style) {
    double least = style.bold(SMALLEST_HEADING).size();
    for (double tried = Math.max(size, least); ; tried--) {
      Paragraph heading = wrapped(text, new Font(tried, true), width);
      if (tried <= least || (heading.lines.size() <= mostLines && heading.keepsWordsOf(text))) {
        return heading;
      }
    }
  }

  private boolean keepsWordsOf(String text) {
    return String.join(" ", lines).length() <= Prose.printable(text).length();
  }

  /** Cuts a line short with an ellipsis if it is too wide. */
  static String shortened(String text, Font font, double width) {
    return font.width(text) <= width
        ? text
        : text.substring(0, fitting(text, font, width - font.width("…"))).trim() + "…";
  }

  /** Returns the length of the longest start that fits, and at least one character. */
  private static int fitting(String text, Font font, double width) {
    int end = 0;
    double used = 0;
    while (end < text.length()) {
      int next = text.offsetByCodePoints(end, 1);
      used += font.width(text.substring(end, next));
      if (used > width && end > 0) {
        break;
      }
      end = next;
    }
    return end;
  }

  double height() {
    return lines.size() * font.leading();
  }

  /** The baseline of the last line, below the paragraph's top. */
  double lastBaseline() {
    return font.ascent() + Math.max(0, lines.size() - 1) * font.leading();
  }

  void place(Page page, double x, double top, double anchor) {
    page.text(lead, x, top + font.ascent(), new Font(font.size(), true), anchor);
    for (int line = 0; line < lines.size(); line++) {
      double start = line == 0 ? x + indent(lead, font) : x;
      page.text(lines.get(line), start, top + font.ascent() + line * font.leading(), font, anchor);
    }
  }
}
