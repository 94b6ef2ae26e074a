package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * What a book holds, with every puzzle made and solved.
 *
 * @param examples for each of its variants, a small puzzle that it does not hold
 * @param tips the solving tips for all its variants
 * @param gutter the inner margin in points, or empty to let the count of pages decide
 */
public record BookPlan(
    BookText text,
    List<BookPlan.Section> sections,
    List<TrailPuzzle> examples,
    List<Tip> tips,
    OptionalDouble gutter,
    boolean bookmarks) {

  /** A chapter. Its count of puzzles to a page is empty to let the page decide. */
  public record Section(String title, List<Item> items, OptionalInt perPage) {}

  List<Item> items() {
    List<Item> items = new ArrayList<>();
    sections.forEach(section -> items.addAll(section.items()));
    return items;
  }
}
