package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.book.draw.Palette;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The back of a cover: the title, a text, the chapters and sample puzzles if there is room, and a
 * white place for the barcode.
 *
 * @param unit 1 on a book of 6 by 9 inches, and in proportion on others
 */
record BackCover(BookPlan book, String text, CoverArt art, double unit, Style style) {
  // Printers put the barcode in 2 by 1.2 inches, a quarter of an inch from the spine and the foot.
  private static final double BARCODE_WIDTH = 144;
  private static final double BARCODE_HEIGHT = 86.4;
  private static final double BARCODE_MARGIN = 18;

  /** The white reaches this much further, in case the barcode is printed a little askew. */
  private static final double BARCODE_SLACK = 4;

  private static final double SMALLEST_TEXT = 9;

  /** Takes where text may stand, the back as it is cut, and the back with its bleed. */
  void place(Page page, Box safe, Box trim, Box sheet) {
    double right = trim.right() - BARCODE_MARGIN;
    double bottom = trim.bottom() - BARCODE_MARGIN;
    Box barcode =
        new Box(right - BARCODE_WIDTH, bottom - BARCODE_HEIGHT, right, bottom)
            .inset(-BARCODE_SLACK);
    Box foot = sheet.withoutTop(barcode.top() - BARCODE_MARGIN - sheet.top());
    art.pattern(page, foot, foot.height() / 2 - 3);
    page.colours(Palette.GREYS);
    page.fill(1, barcode.corners());

    Box free = safe.withoutBottom(safe.bottom() - foot.top() + 12 * unit);
    Paragraph title = Paragraph.heading(book.text().title(), 28 * unit, 2, free.width(), style);
    page.colours(art.colours().accent());
    title.placeFlush(page, free.left(), free.top(), free.width());
    free = free.withoutTop(title.height() + 10 * unit);
    List<Block> words = words(free);
    page.colours(art.colours().plain());
    Block.stack(words, page, free);
    free = free.withoutTop(Block.height(words) + 6 * unit);
    List<Block> chapters = Lists.map(book.sections(), this::chapterLine);
    if (chapters.size() > 1 && Block.height(chapters) < 0.45 * free.height()) {
      page.colours(art.colours().accent());
      Block.stack(chapters, page, free);
      free = free.withoutTop(Block.height(chapters) + 6 * unit);
    }
    placeSamples(page, free);
  }

  /** A chapter's title, its count of puzzles, and the median of their stars if they have any. */
  private Block chapterLine(BookPlan.Section chapter) {
    Font font = style.regular(Math.max(12 * unit, SMALLEST_TEXT));
    List<Integer> stars = new ArrayList<>(Lists.map(chapter.items(), Item::halfStars));
    Collections.sort(stars);
    int halves = stars.get(stars.size() / 2);
    String count = style.say(Phrase.of("book.count").withCount("count", chapter.items().size()));
    Block.Content line =
        (page, box) -> {
          double baseline = box.top() + font.ascent();
          double right = box.right() - (halves > 0 ? (Stars.COUNT + 1) * font.size() : 0);
          double room = right - box.left() - font.width("  " + count);
          String title = Paragraph.shortened(Prose.printable(chapter.title()), font.inBold(), room);
          page.text(Script.directed(title), box.left(), baseline, font.inBold(), Page.LEFT);
          page.text(count, right, baseline, font, Page.RIGHT);
          if (halves > 0) {
            Stars.place(page, halves, box.right(), baseline, font.size());
          }
        };
    return new Block("a chapter", font.leading(), 0.25 * font.size(), line);
  }

  /** Sets the text smaller until it fits. */
  private List<Block> words(Box free) {
    List<String> paragraphs = PlainText.paragraphs(text);
    if (paragraphs.isEmpty()) {
      RulesText rules = RulesText.of(book.items(), style);
      String play =
          RulesText.join(rules.aim(), rules.hasClues() ? rules.sentence("page.clues") : "");
      paragraphs = List.of(play, style.say("book.one-solution"));
    }
    for (double size = Math.max(14 * unit, SMALLEST_TEXT); size >= SMALLEST_TEXT; size -= 0.5) {
      Font font = style.regular(size);
      List<Block> blocks = Block.prose("the back cover", paragraphs, font, free.width());
      if (Block.height(blocks) <= free.height()) {
        return blocks;
      }
    }
    throw style.noRoomFor("the text on the back cover", "a shorter text");
  }

  /**
   * Shows the first puzzle of the book and the last, of those that are legible in half its width.
   */
  private void placeSamples(Page page, Box free) {
    double rim = 8 * unit;
    double width = free.width() / 2 - 3 * rim;
    double height = free.height() - 2 * rim;
    List<Item> legible =
        Lists.filter(
            book.items(),
            item -> item.extent().cellWithin(width, height) >= item.smallestCell(style));
    if (legible.isEmpty() && height > 0.2 * free.width()) {
      art.pattern(page, free, 0.8 * Math.min(free.width() / 2, height));
    }
    List<Item> samples = new ArrayList<>(legible);
    if (samples.size() > 2) {
      samples.subList(1, samples.size() - 1).clear();
    }
    page.colours(art.colours().card());
    for (int i = 0; i < samples.size(); i++) {
      Item item = samples.get(i);
      double cell = item.extent().cellWithin(width, height);
      double across = cell * item.extent().across();
      double down = cell * item.extent().down();
      double left =
          free.middle() + (i - (samples.size() - 1) / 2.0) * (width + 4 * rim) - across / 2;
      double top = free.top() + (free.height() - down) / 2;
      CoverArt.rounded(page, 1, 2 * rim, new Box(left, top, left + across, top + down).corners());
      page.figure(item.showing(item.givens(), style), left, top, cell);
    }
  }
}
