package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.cli.io.WordWrap;
import java.util.ArrayList;
import java.util.List;

/** The text beside the board: wrapped to fit, and paged when it is long. */
final class Panel {
  private List<String> paragraphs = List.of();
  private Ink ink = Ink.PLAIN;
  private int page;

  void show(List<String> text, Ink textInk) {
    paragraphs = text;
    ink = textInk;
    page = 0;
  }

  boolean isAlert() {
    return ink == Ink.ALERT;
  }

  void turn(int pages) {
    page = Math.max(0, page + pages);
  }

  void draw(Canvas canvas, int x, int y, int height) {
    List<String> lines = new ArrayList<>();
    paragraphs.forEach(paragraph -> lines.addAll(WordWrap.lines(paragraph, Canvas.WIDTH - 1 - x)));
    int perPage = lines.size() > height ? height - 1 : height;
    int pages = Math.max(1, (lines.size() + perPage - 1) / perPage);
    page = Math.min(page, pages - 1);
    for (int i = page * perPage; i < Math.min(lines.size(), (page + 1) * perPage); i++) {
      canvas.write(x, y + i % perPage, lines.get(i), ink);
    }
    if (pages > 1) {
      canvas.write(x, y + perPage, "PgUp, PgDn: " + (page + 1) + " of " + pages, Ink.STRONG);
    }
  }
}
