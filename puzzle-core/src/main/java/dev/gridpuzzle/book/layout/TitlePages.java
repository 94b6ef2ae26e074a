package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Figure;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.List;

/** A book's title page and copyright page, and the first page of each chapter. */
record TitlePages(BookFrame frame, Style style) {
  Page ofBook(BookText book, Item example, int puzzles) {
    Box body = frame.body(1);
    List<Block> blocks = new ArrayList<>();
    blocks.add(Block.centred(Paragraph.heading(book.title(), 40, 3, body.width(), style), 10));
    if (!book.subtitle().isEmpty()) {
      blocks.add(line(book.subtitle(), 18, 18));
    }
    blocks.add(line(style.say(Phrase.of("book.count").withCount("count", puzzles)), 14, 36));
    Block author = line(book.author(), 16, 0);
    double side = Math.min(150, 0.6 * body.width());
    double spare = body.height() - Block.height(blocks) - author.height();
    if (!style.largePrint() && body.height() > 3 * side && spare > side + 36) {
      Figure path =
          new Figure(
              example.trail(), example.answer(), example.notation(), false, true, 0, List.of());
      double cell = path.extent().cellWithin(side, side);
      double width = cell * path.extent().across();
      Block.Content picture =
          (page, box) -> page.figure(path, box.middle() - width / 2, box.top(), cell);
      blocks.add(new Block("a picture", side, 36, picture));
    }
    blocks.add(author);
    return page(blocks, body, "the title page");
  }

  /** The back of the title page, which is blank without a copyright notice and an ISBN. */
  Page ofCopyright(BookText book) {
    Page page = new Page();
    List<String> lines = new ArrayList<>(PlainText.lines(book.copyright()));
    lines.add(book.isbn().isEmpty() ? "" : "ISBN " + book.isbn());
    if (Lists.all(lines, String::isEmpty)) {
      return page;
    }
    Box body = frame.body(2);
    String name = "the copyright page";
    List<Block> blocks = new ArrayList<>();
    blocks.addAll(Block.prose(name, List.of(book.title()), style.bold(9), body.width()));
    blocks.addAll(Block.prose(name, lines, style.small(), body.width()));
    double spare = body.height() - Block.height(blocks);
    if (spare < 0) {
      throw style.noRoomFor("the copyright notice", "a shorter one");
    }
    Block.stack(blocks, page, body.withoutTop(spare));
    return page;
  }

  /** A book's only chapter shows no number. */
  Page ofChapter(int pageNumber, List<BookPlan.Section> chapters, int index, int firstPuzzle) {
    String title = chapters.get(index).title();
    int lastPuzzle = firstPuzzle + chapters.get(index).items().size() - 1;
    Box body = frame.body(pageNumber);
    List<Block> blocks = new ArrayList<>();
    if (chapters.size() > 1) {
      blocks.add(line(style.say(Phrase.of("book.chapter").withCount("number", index + 1)), 13, 8));
    }
    blocks.add(Block.centred(Paragraph.heading(title, 30, 3, body.width(), style), 10));
    Block.Content rule =
        (page, box) -> page.rule(0, 0.9, box.middle() - 30, box.middle() + 30, box.top());
    blocks.add(new Block("a line", 1, 16, rule));
    Phrase range =
        firstPuzzle == lastPuzzle
            ? Phrase.of("book.puzzle").withCount("number", firstPuzzle)
            : Phrase.of("book.puzzles")
                .withCount("first", firstPuzzle)
                .withCount("last", lastPuzzle);
    blocks.add(line(style.say(range), 12, 0));
    Page page = page(blocks, body, "the title of a chapter");
    frame.number(page, pageNumber);
    return page;
  }

  private Block line(String text, double size, double gap) {
    return Block.centred(Paragraph.wrapped(text, style.regular(size), frame.body().width()), gap);
  }

  /** Sets the blocks somewhat above the middle. */
  private Page page(List<Block> blocks, Box body, String name) {
    double spare = body.height() - Block.height(blocks);
    if (spare < 0) {
      throw style.noRoomFor(name, "a shorter title");
    }
    Page page = new Page();
    Block.stack(blocks, page, body.withoutTop(0.35 * spare));
    return page;
  }
}
