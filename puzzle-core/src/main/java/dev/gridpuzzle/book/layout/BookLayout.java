package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Figure;
import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/**
 * Puts a book's parts in order, and works out the page numbers by which they point to each other.
 * Every number is known before the first page is asked for.
 */
public final class BookLayout {
  /** The most pages for each width of gutter. A thicker book hides more of a page in its spine. */
  private static final int[] MOST_PAGES = {150, 300, 500, 700, Integer.MAX_VALUE};

  private static final double FIRST_GUTTER = 54;
  private static final double GUTTER_STEP = 9;

  /** Something to read between the contents and the first chapter. */
  private record Part(String title, List<Block> blocks, boolean opensOnTheRight) {}

  private final BookPlan book;
  private final Style style;
  private final BookFrame frame;
  private final RulesText rules;
  private final List<Supplier<Page>> pages = new ArrayList<>();

  /** The first page of each entry in the contents. */
  private final List<Integer> partPages = new ArrayList<>();

  /** The page of each puzzle, by its number. The answers' pages are kept likewise. */
  private final int[] puzzlePages;

  private final int[] answerPages;

  public static List<Supplier<Page>> pages(BookPlan book, Style style) {
    if (book.gutter().isPresent()) {
      return new BookLayout(book, book.gutter().getAsDouble(), style).pages;
    }
    // A wider gutter can take more pages, so each width is tried with a layout of its own.
    for (int step = 0; ; step++) {
      List<Supplier<Page>> pages =
          new BookLayout(book, FIRST_GUTTER + step * GUTTER_STEP, style).pages;
      if (pages.size() <= MOST_PAGES[step]) {
        return pages;
      }
    }
  }

  private BookLayout(BookPlan book, double gutter, Style style) {
    this.book = book;
    this.style = style;
    frame = new BookFrame(book.text().title(), gutter, style);
    List<Item> items = book.items();
    puzzlePages = new int[items.size() + 1];
    answerPages = new int[items.size() + 1];
    rules = RulesText.of(items, style);
    List<Item> examples =
        Lists.map(book.examples(), example -> Item.solved(example, rules.notation()));
    TitlePages titles = new TitlePages(frame, style);

    pages.add(() -> titles.ofBook(book.text(), examples.get(0), items.size()));
    pages.add(() -> titles.ofCopyright(book.text()));
    List<Part> opening = openingParts(examples);
    addPart(style.say("book.contents"), contents(opening));
    for (Part part : opening) {
      if (part.opensOnTheRight) {
        turnToRightHandPage();
      }
      partPages.add(nextPage());
      addPart(part.title, part.blocks);
    }
    int first = 1;
    for (int i = 0; i < book.sections().size(); i++) {
      addChapter(titles, i, first);
      first += book.sections().get(i).items().size();
    }
    turnToRightHandPage();
    partPages.add(nextPage());
    addAnswers();
    // The last leaf needs a back, so the count of pages is even.
    turnToRightHandPage();
  }

  private List<Part> openingParts(List<Item> examples) {
    // The text may bring its own heading along.
    List<String> paragraphs =
        Lists.filter(
            PlainText.paragraphs(book.text().preface()),
            paragraph -> !paragraph.equalsIgnoreCase(style.say("book.preface")));
    List<Block> preface =
        Block.prose("the preface", paragraphs, style.body(), frame.body().width());
    if (!preface.isEmpty()) {
      preface.add(0, frame.heading(style.say("book.preface")));
    }
    List<Block> howToPlay = new RulesPages(rules, frame, style).blocks(examples);
    List<Block> tips = new TipPages(rules, frame, style).blocks(book.tips());
    return Lists.filter(
        List.of(
            new Part(style.say("book.preface"), preface, true),
            new Part(style.say("book.rules"), howToPlay, false),
            new Part(style.say("book.tips"), tips, false)),
        part -> !part.blocks.isEmpty());
  }

  private int nextPage() {
    return pages.size() + 1;
  }

  private void turnToRightHandPage() {
    if (!BookFrame.isRightHand(nextPage())) {
      pages.add(Page::new);
    }
  }

  /** Adds as many pages as some blocks take, and returns the page number of each block. */
  private List<Integer> addPart(String title, List<Block> blocks) {
    List<Integer> landed = new ArrayList<>();
    int first = nextPage();
    for (List<Block> own : Block.paginate(blocks, frame.body().height(), style)) {
      int number = nextPage();
      own.forEach(block -> landed.add(number));
      pages.add(
          () -> {
            Page page = new Page();
            if (number == first) {
              bookmark(page, title);
            } else {
              frame.head(page, number, title);
            }
            Block.stack(own, page, frame.body(number));
            frame.number(page, number);
            return page;
          });
    }
    return landed;
  }

  private Page bookmark(Page page, String title) {
    if (book.bookmarks()) {
      page.bookmark(Prose.printable(title));
    }
    return page;
  }

  private List<Block> contents(List<Part> opening) {
    List<String> titles = new ArrayList<>(Lists.map(opening, Part::title));
    book.sections().forEach(section -> titles.add(section.title()));
    titles.add(style.say("page.answers"));
    return new Contents(titles, partPages).blocks(frame, style);
  }

  private void addChapter(TitlePages titles, int index, int firstPuzzle) {
    BookPlan.Section section = book.sections().get(index);
    turnToRightHandPage();
    int opening = nextPage();
    partPages.add(opening);
    pages.add(
        () ->
            bookmark(
                titles.ofChapter(opening, book.sections(), index, firstPuzzle), section.title()));
    double below = style.small().leading() + 4;
    PuzzleGrid grid =
        new PuzzleGrid(frame.body(), rules.namesVariants(), (item, width) -> below, style);
    int next = firstPuzzle;
    for (PuzzleGrid.Slots slots : grid.paginate(section.items(), 0, section.perPage())) {
      int first = next;
      int number = nextPage();
      next += slots.items().size();
      Arrays.fill(puzzlePages, first, next, number);
      pages.add(() -> puzzlePage(number, section.title(), grid, slots, first));
    }
  }

  private Page puzzlePage(
      int number, String chapter, PuzzleGrid grid, PuzzleGrid.Slots slots, int first) {
    Page page = new Page();
    frame.head(page, number, chapter);
    Font font = style.small();
    for (int i = 0; i < slots.items().size(); i++) {
      Item item = slots.items().get(i);
      Figure figure = item.showing(item.givens(), style);
      String name = Integer.toString(first + i);
      Box placed = grid.place(page, frame.body(number), slots, i, name, item.label(), figure);
      String reference =
          style.say(Phrase.of("book.answer-page").withCount("page", answerPages[first + i]));
      if (font.width(reference) > placed.width()) {
        throw style.noRoomFor("a page reference", "fewer puzzles to a page");
      }
      page.text(reference, placed.right(), placed.bottom() + 4 + font.ascent(), font, Page.RIGHT);
    }
    frame.number(page, number);
    return page;
  }

  private void addAnswers() {
    String title = style.say("page.answers");
    List<Block> blocks = new ArrayList<>(List.of(frame.heading(title)));
    Paragraph legend =
        Paragraph.wrapped(style.say("book.shaded-ends"), style.small(), frame.body().width());
    blocks.add(Block.of("the answers", legend, 10));
    // For each puzzle in turn, the index of the block that holds its answer.
    List<Integer> blockOfAnswer = new ArrayList<>();
    String widest = pageReference(pages.size());
    for (BookPlan.Section section : book.sections()) {
      if (book.sections().size() > 1) {
        blocks.add(frame.subheading(section.title()));
      }
      List<Item> items = section.items();
      int first = blockOfAnswer.size() + 1;
      int last = blockOfAnswer.size() + items.size();
      AnswerGrid grid = new AnswerGrid(frame.body(), last, widest, AnswerGrid.BOOK_CELL, style);
      for (AnswerGrid.Row row :
          grid.rows(items, i -> first + i, i -> pageReference(puzzlePages[first + i]))) {
        blockOfAnswer.addAll(Collections.nCopies(row.count(), blocks.size()));
        blocks.add(row.block());
      }
    }
    List<Integer> pageOfBlock = addPart(title, blocks);
    for (int i = 0; i < blockOfAnswer.size(); i++) {
      answerPages[i + 1] = pageOfBlock.get(blockOfAnswer.get(i));
    }
  }

  private String pageReference(int page) {
    return style.say(Phrase.of("book.puzzle-page").withCount("page", page));
  }
}
