package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import java.util.ArrayList;
import java.util.List;

/**
 * Text that is broken into lines of one font.
 *
 * @param lead bold words before the first line, or none
 * @param splitsAWord true if a word was too long for a line
 */
record Paragraph(
    String lead, List<String> lines, Font font, boolean rightToLeft, boolean splitsAWord) {
  private static final double SMALLEST_HEADING = 12;

  static Paragraph wrapped(String text, Font font, double width) {
    return led("", text, font, width);
  }

  static Paragraph led(String lead, String words, Font font, double width) {
    double indent = indent(lead, font);
    if (indent > width / 2) {
      return wrapped(lead + " " + words, font, width);
    }
    String text = Prose.printable(words).trim();
    List<String> lines = new ArrayList<>();
    boolean splits = false;
    int start = 0;
    while (start < text.length()) {
      int most = fitting(text, start, font, width - (lines.isEmpty() ? indent : 0));
      int end = most;
      while (end > start && end < text.length() && !Script.mayBreak(text, end)) {
        end--;
      }
      splits |= end == start;
      end = end == start ? most : end;
      lines.add(text.substring(start, end).trim());
      for (start = end; text.startsWith(" ", start); ) {
        start++;
      }
    }
    return new Paragraph(lead, lines, font, Script.isRightToLeft(text), splits);
  }

  private static double indent(String lead, Font font) {
    return lead.isEmpty() ? 0 : font.inBold().width(lead + " ");
  }

  /** Sets a heading smaller, down to a limit, until it fits some lines without splitting a word. */
  static Paragraph heading(String text, double size, int mostLines, double width, Style style) {
    Font least = style.bold(SMALLEST_HEADING);
    for (double tried = Math.max(size, least.size()); ; tried--) {
      Paragraph heading = wrapped(text, least.resized(tried), width);
      if (tried <= least.size() || (heading.lines.size() <= mostLines && !heading.splitsAWord)) {
        return heading;
      }
    }
  }

  /** Cuts a line short with an ellipsis if it is too wide. */
  static String shortened(String text, Font font, double width) {
    return font.width(text) <= width
        ? text
        : text.substring(0, fitting(text, 0, font, width - font.width("…"))).trim() + "…";
  }

  /** Returns where the longest stretch that fits ends. It takes at least one character. */
  private static int fitting(String text, int start, Font font, double width) {
    int end = start;
    double used = 0;
    while (end < text.length()) {
      int next = text.offsetByCodePoints(end, 1);
      used += font.width(text.substring(end, next));
      if (used > width && end > start) {
        break;
      }
      end = next;
    }
    return end;
  }

  /** Takes it apart, so that a page can end inside it. */
  List<Paragraph> singleLines() {
    return Lists.map(lines, line -> new Paragraph("", List.of(line), font, rightToLeft, false));
  }

  double height() {
    return lines.size() * font.leading();
  }

  /** The baseline of the last line, below the paragraph's top. */
  double lastBaseline() {
    return font.ascent() + Math.max(0, lines.size() - 1) * font.leading();
  }

  /** Sets it flush with the side where its script begins. */
  void placeFlush(Page page, double left, double top, double width) {
    double side = rightToLeft ? Page.RIGHT : Page.LEFT;
    place(page, left + side * width, top, side);
  }

  void place(Page page, double x, double top, double anchor) {
    page.text(lead, x, top + font.ascent(), font.inBold(), anchor);
    for (int line = 0; line < lines.size(); line++) {
      double start = line == 0 ? x + indent(lead, font) : x;
      String text = Script.directed(lines.get(line), rightToLeft);
      page.text(text, start, top + font.ascent() + line * font.leading(), font, anchor);
    }
  }
}
