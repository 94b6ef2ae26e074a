package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.cli.io.WordWrap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The text beside the board: wrapped to fit, and paged when it is long. */
final class Panel {
  /** Pages are counted only when the text is drawn, which brings this into range. */
  private static final int LAST_PAGE = Integer.MAX_VALUE;

  private static final int WIDEST = 60;

  private List<String> paragraphs = List.of();
  private Ink ink = Ink.PLAIN;
  private int page;
  private boolean fromEnd;

  void show(List<String> text, Ink textInk) {
    paragraphs = text;
    ink = textInk;
    page = 0;
    fromEnd = false;
  }

  /** Shows a text that grows at its end, so that the newest lines are in view together. */
  void showEnd(List<String> text) {
    show(text, Ink.PLAIN);
    page = LAST_PAGE;
    fromEnd = true;
  }

  boolean isAlert() {
    return ink == Ink.ALERT;
  }

  void turn(int pages) {
    page = (int) Math.max(0, Math.min(LAST_PAGE, (long) page + pages));
  }

  static int width(Canvas canvas, int x) {
    return Math.min(WIDEST, canvas.width() - x);
  }

  void draw(Canvas canvas, int x, int y, int height) {
    List<String> lines = new ArrayList<>();
    paragraphs.forEach(paragraph -> lines.addAll(WordWrap.lines(paragraph, width(canvas, x))));
    int perPage = lines.size() > height ? height - 1 : height;
    int pages = Math.max(1, (lines.size() + perPage - 1) / perPage);
    page = Math.min(page, pages - 1);
    if (fromEnd && pages > 1) {
      lines.addAll(0, Collections.nCopies(pages * perPage - lines.size(), ""));
    }
    int end = Math.min(lines.size(), (page + 1) * perPage);
    canvas.write(x, y, lines.subList(page * perPage, end), ink);
    if (pages > 1) {
      canvas.write(x, y + perPage, "PgUp, PgDn: " + (page + 1) + " of " + pages, Ink.STRONG);
    }
  }
}
