package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Figure;
import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** Pages that each stand alone in a pupil's hands, and then a compact key for the teacher. */
public record WorksheetLayout(
    SheetFrame frame, List<Item> items, int perPage, boolean key, Style style) {
  private static final double WRITING_HEIGHT = 30;
  private static final double SHORTEST_WRITING_LINE = 50;

  // Up to the first count of cells a puzzle has a strip of numbers, and up to the second if it
  // fits.
  private static final int ALWAYS_A_STRIP = 64;
  private static final int LONGEST_STRIP = 150;

  public WorksheetLayout(String title, List<Item> items, int perPage, boolean key, Style style) {
    this(new SheetFrame(title, key, style), items, perPage, key, style);
  }

  public List<Supplier<Page>> pages() {
    List<Supplier<Page>> pages = new ArrayList<>();
    for (int i = 0; i < items.size(); i += perPage) {
      int first = i;
      pages.add(() -> worksheet(first));
    }
    if (key) {
      for (List<Block> rows : Block.paginate(keyRows(), frame.body().height(), style)) {
        pages.add(
            () -> {
              Page page = frame.begin(true);
              Block.stack(rows, page, frame.body());
              return page;
            });
      }
    }
    return pages;
  }

  private List<Block> keyRows() {
    List<String> warnings = Lists.map(items, item -> item.warning(style));
    String widest = Collections.max(warnings, Comparator.comparingInt(String::length));
    int highest = Collections.max(Lists.map(items, Item::number));
    AnswerGrid grid = new AnswerGrid(frame.body(), highest, widest, AnswerGrid.KEY_CELL, style);
    return Lists.map(
        grid.rows(items, i -> items.get(i).number(), warnings::get), AnswerGrid.Row::block);
  }

  private Page worksheet(int first) {
    List<Item> own = items.subList(first, Math.min(first + perPage, items.size()));
    RulesText text = RulesText.of(own, style);
    int most = Collections.max(Lists.map(own, Item::lastNumber));
    boolean strips =
        most <= ALWAYS_A_STRIP
            || (most <= LONGEST_STRIP && grid(text, true).isComfortable(own, perPage));
    PuzzleGrid grid = grid(text, strips);
    PuzzleGrid.Slots slots = grid.exactly(own, perPage);

    Page page = frame.begin(false);
    placeNameAndDate(page, frame.body());
    Block.stack(rules(text, strips), page, underName());
    for (int i = 0; i < own.size(); i++) {
      Item item = own.get(i);
      // A child could take a bare number above the border for a clue.
      String name = style.say(Phrase.of("book.puzzle").withCount("number", item.number()));
      Figure figure = item.showing(item.givens(), style);
      Box placed = grid.place(page, grid.area(), slots, i, name, item.label(), figure);
      if (strips) {
        strip(item, grid.slotWidth(slots)).placeUnder(placed, item, page);
      }
    }
    return page;
  }

  private Box underName() {
    return frame.body().withoutTop(WRITING_HEIGHT + 6);
  }

  private List<Block> rules(RulesText text, boolean strips) {
    Font font = style.regular(perPage == 1 && frame.body().width() > 400 ? 12 : 10.5);
    return text.brief(strips ? text.sentence("sheet.cross-off") : "", font, frame.textWidth());
  }

  private PuzzleGrid grid(RulesText text, boolean strips) {
    Box area = underName().withoutTop(Block.height(rules(text, strips)) + 6);
    PuzzleGrid.Below below = (item, width) -> strips ? strip(item, width).height() : 0;
    return new PuzzleGrid(area, text.namesVariants(), below, style);
  }

  private NumberStrip strip(Item item, double width) {
    return NumberStrip.of(item, width, perPage == 1, style);
  }

  private void placeNameAndDate(Page page, Box area) {
    double baseline = area.top() + WRITING_HEIGHT - 10;
    double date = area.left() + 0.6 * area.width();
    placeField(page, "sheet.name", area.left(), date - 12, baseline);
    placeField(page, "sheet.date", date, area.right(), baseline);
  }

  private void placeField(Page page, String key, double left, double right, double baseline) {
    Font font = style.regular(11);
    String word = style.say(key);
    double line = left + font.width(word + "  ");
    if (right - line < SHORTEST_WRITING_LINE) {
      throw style.noRoomFor("a name and a date");
    }
    page.text(word, left, baseline, font, Page.LEFT);
    page.rule(0.3, Page.THIN, line, right, baseline + 2);
  }
}
