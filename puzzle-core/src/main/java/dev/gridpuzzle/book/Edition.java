package dev.gridpuzzle.book;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.book.layout.BookLayout;
import dev.gridpuzzle.book.layout.BookPlan;
import dev.gridpuzzle.book.layout.BookText;
import dev.gridpuzzle.book.layout.CoverLayout;
import dev.gridpuzzle.book.layout.Item;
import dev.gridpuzzle.book.layout.Style;
import dev.gridpuzzle.book.layout.Tip;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * One laying out of a book. Making its puzzles can take minutes, so it is first tried with
 * stand-ins, which brings most refusals at once.
 */
final class Edition {
  /** The rules and tips of the real puzzles may take a few pages more or fewer. */
  private static final int PAGES_IN_DOUBT = 8;

  private record Draft(BookPlan plan, List<Supplier<Page>> pages) {}

  private final BookText text;
  private final List<Chapter> chapters;
  private final Design design;
  private final PageSize size;
  private final Style style;
  private final Selection selection;

  Edition(
      BookText text,
      List<Chapter> chapters,
      long seed,
      Design design,
      PageStyle style,
      Consumer<Generated<TrailPuzzle>> listener) {
    if (design.isForKdp() && Limits.isBlank(text.title())) {
      throw new IllegalArgumentException("KDP takes no book without a title.");
    }
    this.text = text;
    this.chapters = chapters;
    this.design = design;
    size = design.isForKdp() ? KdpRules.trim(style.size()) : style.size();
    this.style = style.withSize(size).forLayout();
    boolean stars = design.stars() || design.isForKdp();
    selection = new Selection(chapters, seed, style.language(), stars, listener);
  }

  Pages inside() {
    sketch();
    return checked(draft(selection.choose()));
  }

  Paperback withCover(Cover cover) {
    if (design.isForKdp() && cover.spine.isPresent()) {
      throw new IllegalArgumentException(
          "KDP takes the width of the spine from the count of pages, so leave it unset.");
    }
    drawn(coverOf(sketch(), cover));
    Draft draft = draft(selection.choose());
    CoverLayout outside = coverOf(draft, cover);
    return new Paperback(checked(draft), drawn(outside), outside.spine(), outside.hasSpineText());
  }

  private Draft sketch() {
    Draft sketch = draft(selection.sketch());
    // The first two pages hold what the publisher wrote, which may be too long for them.
    Pages.checked(size.width(), size.height(), sketch.pages.subList(0, 2));
    int count = sketch.pages.size();
    if (fault(count - PAGES_IN_DOUBT).isPresent() && fault(count + PAGES_IN_DOUBT).isPresent()) {
      requirePrintable(sketch);
    }
    return sketch;
  }

  private Optional<String> fault(int pages) {
    return design.isForKdp()
        ? KdpRules.fault(pages, size, design.stock(), design.gutter())
        : Optional.empty();
  }

  private void requirePrintable(Draft draft) {
    Optional<String> fault = fault(draft.pages.size());
    if (fault.isPresent()) {
      throw new IllegalArgumentException(fault.get());
    }
  }

  private Pages checked(Draft draft) {
    requirePrintable(draft);
    return Pages.checked(size.width(), size.height(), draft.pages);
  }

  private CoverLayout coverOf(Draft draft, Cover cover) {
    int count = draft.pages.size();
    double spine = cover.spine.orElse(design.stock().spineFor(count));
    return new CoverLayout(draft.plan, cover.colour, cover.backText, count, spine, style);
  }

  private static Pages drawn(CoverLayout cover) {
    return Pages.checked(cover.width(), cover.height(), List.of(cover::page));
  }

  private Draft draft(List<List<Item>> puzzles) {
    List<BookPlan.Section> sections = new ArrayList<>();
    List<Item> all = new ArrayList<>();
    for (int i = 0; i < chapters.size(); i++) {
      Chapter chapter = chapters.get(i);
      String heading =
          chapter.isUntitled() ? Phrase.of("book.untitled").in(style.language()) : chapter.title;
      sections.add(new BookPlan.Section(heading, puzzles.get(i), chapter.perPage));
      all.addAll(puzzles.get(i));
    }
    List<TrailPuzzle> examples = new ArrayList<>();
    List<Tip> tips = new ArrayList<>();
    for (Variant variant : Item.variantsOf(all)) {
      Predicate<Board> isInBook = solution -> selection.hasTaken(variant, solution);
      examples.add(Examples.find(variant, isInBook));
      tips.addAll(design.tips() ? Tips.find(variant, isInBook) : List.of());
    }
    BookPlan plan =
        new BookPlan(text, sections, examples, tips, design.gutter(), !design.isForKdp());
    return new Draft(plan, BookLayout.pages(plan, style));
  }
}
