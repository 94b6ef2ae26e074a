package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import java.util.List;

/**
 * A book's cover as one sheet: the back, the spine and the front.
 *
 * @param pages the count of the book's pages
 * @param spine its width in points
 * @param style that of the book's pages
 */
public record CoverLayout(
    BookPlan book, int colour, String backText, int pages, double spine, Style style) {
  /** The colour runs this far past every cut, which is an eighth of an inch. */
  private static final double BLEED = 9;

  /** A fold may be a sixteenth of an inch off its place. */
  private static final double FOLD_TOLERANCE = 4.5;

  private static final int FEWEST_PAGES_FOR_SPINE_TEXT = 80;
  private static final double SMALLEST_SPINE_TEXT = 7;

  public double width() {
    return 2 * (BLEED + style.width()) + spine;
  }

  public double height() {
    return 2 * BLEED + style.height();
  }

  private double unit() {
    return Math.min(style.width() / 432, style.height() / 648);
  }

  private double margin() {
    return Math.max(30, 38 * unit());
  }

  public Page page() {
    Page page = new Page();
    CoverColours colours = new CoverColours(colour);
    page.colours(colours.plain());
    page.fill(1, new Box(0, 0, width(), height()).corners());

    // Before a book's puzzles are made, its examples stand in for them.
    List<Item> items = book.items();
    boolean solved = items.get(0).solution() != null;
    CoverArt art =
        new CoverArt(
            solved
                ? items
                : Lists.map(book.examples(), example -> Item.solved(example, Notation.NUMBERS)),
            colours);
    double fold = BLEED + style.width();
    Box back = new Box(BLEED, BLEED, fold, height() - BLEED);
    new BackCover(book, backText, art, unit(), style)
        .place(page, back.inset(margin()), back, new Box(0, 0, fold, height()));
    Box front = new Box(fold + spine, BLEED, width() - BLEED, height() - BLEED);
    new FrontCover(book.text(), items.size(), art, unit(), style)
        .place(page, front.inset(margin()), new Box(front.left(), 0, width(), height()));
    if (hasSpineText()) {
      placeSpineText(page, colours, fold + spine / 2);
    }
    return page;
  }

  public boolean hasSpineText() {
    return pages >= FEWEST_PAGES_FOR_SPINE_TEXT && spineTextSize() >= SMALLEST_SPINE_TEXT;
  }

  private double spineTextSize() {
    return Math.min(24 * unit(), (spine - 2 * FOLD_TOLERANCE) / (spineAscent() + 0.22));
  }

  /** In font sizes. Accents and some scripts rise higher than plain capitals do. */
  private double spineAscent() {
    String words = book.text().title() + book.text().author();
    for (int i = 0; i < words.length(); i++) {
      if (words.charAt(i) > '~') {
        return 0.95;
      }
    }
    return 0.77;
  }

  /** The title stands at the top, and the author at the foot if there is room for both. */
  private void placeSpineText(Page page, CoverColours colours, double middle) {
    String title = Prose.printable(book.text().title());
    String author = Prose.printable(book.text().author());
    double length = style.height() - 2 * margin();
    Font bold = style.bold(1).resized(1);
    double fitting = length / bold.width(title + "    " + author);
    Font font = bold.resized(Math.max(SMALLEST_SPINE_TEXT, Math.min(spineTextSize(), fitting)));
    double baseline = middle - font.size() * (spineAscent() - 0.22) / 2;
    page.colours(colours.plain());
    String line = Script.directed(Paragraph.shortened(title, font, length));
    page.textDownwards(line, baseline, BLEED + margin(), font, Page.LEFT);
    if (fitting >= SMALLEST_SPINE_TEXT) {
      page.colours(colours.accent());
      page.textDownwards(
          Script.directed(author), baseline, height() - BLEED - margin(), font, Page.RIGHT);
    }
  }
}
