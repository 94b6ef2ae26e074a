package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Figure;
import dev.gridpuzzle.book.draw.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** Loose pages of puzzles, with the rules on the first, and then their answers at the same size. */
public final class SheetLayout {
  private final Style style;
  private final SheetFrame frame;
  private final List<Block> rules;
  private final List<Supplier<Page>> pages = new ArrayList<>();

  public SheetLayout(
      String title, List<Item> items, OptionalInt perPage, boolean answers, Style style) {
    this.style = style;
    frame = new SheetFrame(title, answers, style);
    RulesText text = RulesText.of(items, style);
    rules = text.brief("", style.body(), frame.textWidth());
    Box underRules = frame.body().withoutTop(Block.height(rules) + 8);
    if (underRules.height() < 0) {
      throw style.noRoomFor("the rules");
    }
    PuzzleGrid opening =
        new PuzzleGrid(underRules, text.namesVariants(), (item, width) -> 0, style);
    PuzzleGrid whole = new PuzzleGrid(frame.body(), text.namesVariants(), opening.below(), style);
    // A board that needs a whole page leaves the first one to the rules.
    PuzzleGrid.Slots first =
        opening.fitsAlone(items.get(0))
            ? opening.onePage(items, 0, perPage)
            : new PuzzleGrid.Slots(List.of(), 1, 1);
    List<PuzzleGrid.Slots> rest = whole.paginate(items, first.items().size(), perPage);
    add(opening, first, false);
    rest.forEach(slots -> add(whole, slots, false));
    if (answers) {
      if (!first.items().isEmpty()) {
        add(opening, first, true);
      }
      rest.forEach(slots -> add(whole, slots, true));
    }
  }

  public List<Supplier<Page>> pages() {
    return pages;
  }

  private void add(PuzzleGrid grid, PuzzleGrid.Slots slots, boolean answers) {
    int number = pages.size() + 1;
    pages.add(() -> page(number, grid, slots, answers));
  }

  private Page page(int number, PuzzleGrid grid, PuzzleGrid.Slots slots, boolean answers) {
    Page page = frame.begin(answers);
    if (number == 1) {
      Block.stack(rules, page, frame.body());
    }
    Box body = number == 1 ? grid.area() : frame.body();
    for (int i = 0; i < slots.items().size(); i++) {
      Item item = slots.items().get(i);
      String warning = answers ? item.warning(style) : "";
      String label = warning.isEmpty() ? item.label() : warning;
      Figure figure = item.showing(answers ? item.answer() : item.givens(), style);
      grid.place(page, body, slots, i, Integer.toString(item.number()), label, figure);
    }
    if (pages.size() > 1) {
      frame.number(page, number);
    }
    return page;
  }
}
