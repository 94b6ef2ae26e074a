package dev.gridpuzzle.cli.tui;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jline.utils.WCWidth;

/** One frame: a grid of characters, each one column wide. What falls outside it is dropped. */
final class Canvas {
  /** The smallest terminal that the games are drawn on. */
  static final int WIDTH = 80;

  static final int HEIGHT = 24;

  private record Glyph(char character, Ink ink, boolean inverse) {}

  private final int width;
  private final Glyph[][] glyphs;

  Canvas(int width, int height) {
    this.width = width;
    glyphs = new Glyph[height][width];
    for (Glyph[] row : glyphs) {
      Arrays.fill(row, new Glyph(' ', Ink.PLAIN, false));
    }
  }

  /** The last column stays free: writing there makes some terminals scroll. */
  static Canvas ofTerminal(int columns, int rows) {
    return new Canvas(columns - 1, rows);
  }

  int width() {
    return width;
  }

  int height() {
    return glyphs.length;
  }

  boolean isTooSmall() {
    return width < WIDTH - 1 || height() < HEIGHT;
  }

  char characterAt(int x, int y) {
    return glyphs[y][x].character();
  }

  /** Draws a piece of a line, also through the cursor. */
  void stroke(int x, int y, char piece) {
    glyphs[y][x] = new Glyph(piece, Ink.STROKE, glyphs[y][x].inverse());
  }

  void copy(int x, int y, Canvas source, int sourceX, int sourceY) {
    glyphs[y][x] = source.glyphs[sourceY][sourceX];
  }

  void write(int x, int top, List<String> lines, Ink ink) {
    for (int i = 0; i < lines.size(); i++) {
      write(x, top + i, lines.get(i), ink);
    }
  }

  void write(int x, int y, String text, Ink ink) {
    write(x, y, text, ink, false);
  }

  void write(int x, int y, String text, Ink ink, boolean inverse) {
    for (int i = 0; y < glyphs.length && i < text.length() && x + i < glyphs[y].length; i++) {
      char c = text.charAt(i);
      boolean narrow = WCWidth.wcwidth(c) == 1 && !Character.isSurrogate(c);
      glyphs[y][x + i] = new Glyph(narrow ? c : '?', ink, inverse);
    }
  }

  List<AttributedString> lines(boolean colour) {
    List<AttributedString> lines = new ArrayList<>();
    for (Glyph[] row : glyphs) {
      AttributedStringBuilder line = new AttributedStringBuilder();
      for (Glyph glyph : row) {
        AttributedStyle style = glyph.ink().style(colour);
        line.append(String.valueOf(glyph.character()), glyph.inverse() ? style.inverse() : style);
      }
      lines.add(line.toAttributedString());
    }
    return lines;
  }
}
