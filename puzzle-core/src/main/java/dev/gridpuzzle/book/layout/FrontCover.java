package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.trail.Tiling.Point;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.List;

/**
 * The front of a cover: title and subtitle, a board with the count of puzzles, and the author.
 *
 * @param unit 1 on a book of 6 by 9 inches, and in proportion on others
 */
record FrontCover(BookText text, int puzzles, CoverArt art, double unit, Style style) {
  /** Takes where text may stand, and the whole front with its bleed. */
  void place(Page page, Box safe, Box sheet) {
    CoverColours colours = art.colours();
    List<Block> title = title(safe);
    List<Block> subtitle = line(text.subtitle(), style.regular(21 * unit), safe);
    List<Block> author = line(text.author(), style.bold(19 * unit), safe);
    double top = Block.height(title) + 14 * unit;
    Box picture =
        safe.withoutTop(top + Block.height(subtitle) + 14 * unit)
            .withoutBottom(author.isEmpty() ? 0 : Block.height(author) + 18 * unit);
    if (picture.height() < 0.3 * safe.height()) {
      throw style.noRoomFor("the front cover", "a shorter title, subtitle or author's name");
    }
    Box band = new Box(sheet.left(), picture.top(), sheet.right(), picture.bottom());
    art.pattern(
        page, band, picture.height() / Math.ceil(picture.height() / (95 * unit)) - 4 * unit);
    badge(page, art.board(page, picture), picture);
    page.colours(colours.plain());
    Block.stack(title, page, safe);
    Block.stack(author, page, safe.withoutTop(safe.height() - Block.height(author)));
    page.colours(colours.accent());
    Block.stack(subtitle, page, safe.withoutTop(top));
  }

  /** As large as a third of the height allows, with its lines close together. */
  private List<Block> title(Box safe) {
    for (double size = 92 * unit; ; size *= 0.95) {
      Paragraph title = Paragraph.heading(text.title(), size, 4, safe.width(), style);
      if (title.height() <= 0.32 * safe.height() || size < 12) {
        List<Block> lines = new ArrayList<>();
        balanced(title, safe.width())
            .singleLines()
            .forEach(line -> lines.add(Block.centred(line, -0.2 * line.font().size())));
        return lines;
      }
    }
  }

  /** Narrows the lines as far as their count allows, so that the last is no stub. */
  private Paragraph balanced(Paragraph title, double width) {
    Paragraph narrower = Paragraph.wrapped(text.title(), title.font(), 0.95 * width);
    boolean keepsItsLines =
        narrower.lines().size() == title.lines().size() && !narrower.splitsAWord();
    return keepsItsLines && title.lines().size() > 1 ? balanced(narrower, 0.95 * width) : title;
  }

  private static List<Block> line(String words, Font font, Box safe) {
    Paragraph lines = Paragraph.wrapped(words, font, safe.width());
    return lines.lines().isEmpty() ? List.of() : List.of(Block.centred(lines, 0));
  }

  /** A round label on the corner of the board, with the count in large figures. */
  private void badge(Page page, Point corner, Box picture) {
    String count = style.say(Phrase.of("book.count").withCount("count", puzzles));
    int space = Math.max(0, count.indexOf(' '));
    Font small = style.bold(Math.max(7, 14 * unit));
    double width = 5 * small.size();
    List<Block> lines = new ArrayList<>();
    Paragraph figures =
        Paragraph.heading(count.substring(0, space), 2.3 * small.size(), 1, width, style);
    lines.add(Block.centred(figures, -0.3 * figures.font().size()));
    lines.add(Block.centred(Paragraph.wrapped(count.substring(space), small, width), 0));
    if (style.largePrint()) {
      Paragraph large =
          Paragraph.wrapped(
              style.say("cover.large-print"), small.resized(0.72 * small.size()), width);
      lines.add(Block.centred(large, 0));
    }
    double height = Block.height(lines);
    double radius = Math.max(0.62 * width, 0.72 * height);
    double x = Math.min(corner.x() + 0.3 * radius, picture.right() + 12 * unit - radius);
    double y = Math.max(corner.y(), picture.top() + radius - 6 * unit);
    page.colours(art.colours().shadow());
    page.dot(0.62, 2 * radius, x + unit, y + 3 * unit);
    page.colours(art.colours().badge());
    page.dot(1, 2 * radius, x, y);
    Block.stack(lines, page, new Box(x, y - 0.5 * height, x, y));
  }
}
