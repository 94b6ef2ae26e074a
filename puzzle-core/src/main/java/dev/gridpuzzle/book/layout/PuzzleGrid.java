package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Figure;
import dev.gridpuzzle.book.draw.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Deals puzzles onto pages, in rows and columns. Each puzzle has a slot, with a caption above its
 * grid and perhaps something below, and is as large as its slot allows.
 *
 * @param area the part of a page that the slots must fit
 * @param namesVariants whether each caption names its puzzle's rules
 */
record PuzzleGrid(Box area, boolean namesVariants, PuzzleGrid.Below below, Style style) {
  private static final int MOST_UNASKED = 4;
  private static final double COLUMN_GAP = 24;
  private static final double ROW_GAP = 14;

  // A grid stops growing at a longer side of 440 points, as far as these widths of a cell allow.
  private static final double LONGEST_SIDE = 440;
  private static final double ROOMY_CELL = 40;
  private static final double LARGEST_CELL = 74;

  /** The height that something under a grid needs, in a slot of some width. */
  interface Below {
    double height(Item item, double slotWidth);
  }

  /** The puzzles of one page, which may leave its last slots empty. */
  record Slots(List<Item> items, int columns, int rows) {}

  /** Deals the puzzles from an index on. */
  List<Slots> paginate(List<Item> items, int from, OptionalInt perPage) {
    List<Slots> pages = new ArrayList<>();
    for (int first = from;
        first < items.size();
        first += pages.get(pages.size() - 1).items.size()) {
      pages.add(onePage(items, first, perPage));
    }
    return pages;
  }

  /** Takes the count that was asked for, or else up to four puzzles with comfortable cells. */
  Slots onePage(List<Item> items, int first, OptionalInt perPage) {
    List<Item> rest = items.subList(first, items.size());
    int count = perPage.orElse(items.size() > 2 ? MOST_UNASKED : items.size());
    while (perPage.isEmpty() && count > 1 && !isComfortable(rest, count)) {
      count--;
    }
    return exactly(rest, count);
  }

  boolean isComfortable(List<Item> items, int count) {
    Slots slots = arrange(items, count);
    return smallestCell(slots) >= style.comfortableCell() && slotWidth(slots) >= wordsWidth();
  }

  /** Room for a variant's name or a page reference, in any language. */
  private double wordsWidth() {
    return 12 * style.small().size();
  }

  boolean fitsAlone(Item item) {
    return fits(item, arrange(List.of(item), 1));
  }

  /** Makes a page with a count of slots for the first of some puzzles. */
  Slots exactly(List<Item> items, int count) {
    Slots slots = arrange(items, count);
    for (Item item : slots.items) {
      if (!fits(item, slots)) {
        throw fitsAlone(item)
            ? style.noRoomFor(count + " puzzles of " + item.trail().sizeName(), "fewer to a page")
            : item.doesNotFit(style);
      }
    }
    return slots;
  }

  private Slots arrange(List<Item> items, int count) {
    List<Item> own = items.subList(0, Math.min(count, items.size()));
    Slots best = new Slots(own, 1, count);
    for (int columns = 2; columns <= count; columns++) {
      Slots slots = new Slots(own, columns, count / columns);
      if (count % columns == 0 && smallestCell(slots) > smallestCell(best)) {
        best = slots;
      }
    }
    return best;
  }

  private boolean fits(Item item, Slots slots) {
    return widestCell(item, slots) >= item.smallestCell(style);
  }

  private double smallestCell(Slots slots) {
    double smallest = Double.MAX_VALUE;
    for (Item item : slots.items) {
      smallest = Math.min(smallest, widestCell(item, slots));
    }
    return smallest;
  }

  private double widestCell(Item item, Slots slots) {
    double height = share(area.height(), slots.rows, ROW_GAP) - heightAround(item, slots);
    return item.extent().cellWithin(slotWidth(slots), height);
  }

  private double cell(Item item, Slots slots) {
    double usual = Math.max(ROOMY_CELL, LONGEST_SIDE / item.extent().longerSide());
    return Math.min(widestCell(item, slots), Math.min(usual, LARGEST_CELL));
  }

  /** The captions of a row stand on one line, which its tallest puzzle sets. */
  private double rowHeight(Slots slots, int row) {
    double tallest = 0;
    int end = Math.min((row + 1) * slots.columns, slots.items.size());
    for (Item item : slots.items.subList(row * slots.columns, end)) {
      double grid = cell(item, slots) * item.extent().down();
      tallest = Math.max(tallest, grid + heightAround(item, slots));
    }
    return tallest;
  }

  private double heightAround(Item item, Slots slots) {
    return captionHeight() + below.height(item, slotWidth(slots));
  }

  private Caption caption() {
    return new Caption(style.bold(13), style.small(), style);
  }

  private double captionHeight() {
    return caption().height() + (namesVariants ? style.small().leading() : 0);
  }

  double slotWidth(Slots slots) {
    return share(area.width(), slots.columns, COLUMN_GAP);
  }

  private static double share(double length, int parts, double gap) {
    return (length + gap) / parts - gap;
  }

  /**
   * Puts a puzzle in a slot, counted along the rows from 0. Returns the box of its grid, widened to
   * its caption.
   *
   * @param body where this page has its slots; it is at least as large as the area
   */
  Box place(Page page, Box body, Slots slots, int slot, String name, String label, Figure figure) {
    Item item = slots.items.get(slot);
    double cell = cell(item, slots);
    double width = cell * item.extent().across();
    double height = cell * item.extent().down();
    double slotWidth = slotWidth(slots);
    double slotHeight = share(body.height(), slots.rows, ROW_GAP);
    int row = slot / slots.columns;
    double middle = body.left() + slot % slots.columns * (slotWidth + COLUMN_GAP) + slotWidth / 2;
    double spare = slotHeight - rowHeight(slots, row);
    double top = body.top() + row * (slotHeight + ROW_GAP) + spare / 3;

    // A narrow grid's words may stand out to both sides.
    double needed = Math.max(caption().width(name, label) + 1, wordsWidth());
    double words = Math.max(width, Math.min(slotWidth, needed));
    double left = middle - words / 2;
    caption().place(page, name, label, left, top, words);
    if (item.halfStars() > 0) {
      caption().placeStars(page, name, item.halfStars(), left, top, words);
    }
    top += captionHeight();
    if (namesVariants) {
      placeVariant(page, item, left, top, words);
    }
    page.figure(figure, middle - width / 2, top, cell);
    return new Box(left, top, left + words, top + height);
  }

  private void placeVariant(Page page, Item item, double left, double gridTop, double width) {
    String variant = style.say(item.variant());
    if (style.bold(9).width(variant) > width) {
      throw style.noRoomFor("the name \"" + variant + "\"", "fewer puzzles to a page");
    }
    page.text(variant, left, gridTop - 5, style.bold(9), Page.LEFT);
  }
}
