package dev.gridpuzzle.book;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.words.Phrase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Places a book's heading, rules, puzzles and page numbers. Lengths are in points. */
public final class BookLayout {
  private static final double MARGIN = 48;
  private static final double HEADING_BASELINE = 64;
  private static final double RULES_BASELINE = 93;
  private static final int RULES_LINES = 3;
  private static final int RULES_CHARACTERS = 97;
  private static final double PUZZLES_TOP = 134;
  private static final double LABEL_HEIGHT = 20;
  private static final double GAP = 26;
  private static final double WIDEST_PUZZLE = 440;

  private final double width;
  private final double height;
  private final BookPlan book;
  private final int columns;
  private final int rows;

  public BookLayout(BookPlan book) {
    this.book = book;
    width = book.width();
    height = book.height();
    columns = book.perPage() <= 2 ? 1 : 2;
    rows = book.perPage() / columns;
  }

  public void writeSvg(Appendable out) throws IOException {
    SvgCanvas canvas = new SvgCanvas(out, width, height, pageCount());
    draw(canvas);
    canvas.finish();
  }

  private int pageCount() {
    return puzzlePages() * (book.answers() ? 2 : 1);
  }

  private int puzzlePages() {
    return (book.items().size() + book.perPage() - 1) / book.perPage();
  }

  public void draw(Canvas canvas) throws IOException {
    for (int page = 0; page < pageCount(); page++) {
      boolean answers = page >= puzzlePages();
      canvas.newPage(width, height);
      drawHeading(canvas, answers);
      if (page == 0) {
        drawRules(canvas);
      }
      int first = page % puzzlePages() * book.perPage();
      for (int index = first;
          index < Math.min(first + book.perPage(), book.items().size());
          index++) {
        drawItem(canvas, index, answers);
      }
      if (pageCount() > 1) {
        canvas.text(Integer.toString(page + 1), width / 2, height - 30, 9, 0.5, false);
      }
    }
  }

  private void drawHeading(Canvas canvas, boolean answers) throws IOException {
    String title = printable(book.title());
    double size =
        fittingSize(
            title,
            22,
            width - 2 * MARGIN - (book.answers() ? 6.5 * words("page.answers").length() + 14 : 0));
    canvas.text(title, MARGIN, HEADING_BASELINE, size, 0, true);
    if (answers) {
      canvas.text(words("page.answers"), width - MARGIN, HEADING_BASELINE, 12, 1, false);
    }
    double underline = HEADING_BASELINE + 11;
    canvas.stroke(0, 0.9, MARGIN, underline, width - MARGIN, underline);
  }

  private void drawRules(Canvas canvas) throws IOException {
    int last = book.items().get(0).puzzle().lastNumber();
    boolean oneSize = true;
    boolean clues = false;
    for (BookPlan.Item item : book.items()) {
      oneSize &= item.puzzle().lastNumber() == last;
      clues |= item.puzzle().hasClues();
    }
    String things = book.notation() == Notation.LETTERS ? ".letters" : ".numbers";
    Phrase range =
        Phrase.of(oneSize ? "page.range" : "page.range.open")
            .withNumber("first", 1)
            .withNumber("last", last);
    String rules =
        Phrase.of("page.rules" + things).with("range", range).in(book.language(), book.notation())
            + " "
            + words((clues ? "page.clues" : "page.givens") + things);
    // The rules have three lines above the puzzles, so a wordier language gets smaller type.
    int perLine = RULES_CHARACTERS;
    while (wrapped(rules, perLine).size() > RULES_LINES) {
      perLine++;
    }
    List<String> lines = wrapped(rules, perLine);
    for (int line = 0; line < lines.size(); line++) {
      canvas.text(
          lines.get(line),
          MARGIN,
          RULES_BASELINE + 13.5 * line,
          10.5 * RULES_CHARACTERS / perLine,
          0,
          false);
    }
  }

  private String words(String key) {
    return printable(book.language().format(key, Map.of()));
  }

  private static List<String> wrapped(String text, int characters) {
    List<String> lines = new ArrayList<>();
    String rest = printable(text);
    while (rest.length() > characters) {
      int space = rest.lastIndexOf(' ', characters);
      lines.add(rest.substring(0, space > 0 ? space : characters));
      rest = rest.substring(space > 0 ? space + 1 : characters);
    }
    lines.add(rest);
    return lines;
  }

  private void drawItem(Canvas canvas, int index, boolean answer) throws IOException {
    double slotWidth = (width - 2 * MARGIN + GAP) / columns - GAP;
    double slotHeight = (height - PUZZLES_TOP - MARGIN) / rows;
    double side = Math.min(Math.min(slotWidth, WIDEST_PUZZLE), slotHeight - LABEL_HEIGHT - GAP / 2);
    int column = index % book.perPage() % columns;
    int row = index % book.perPage() / columns;
    double x = MARGIN + column * (slotWidth + GAP) + (slotWidth - side) / 2;
    double y =
        PUZZLES_TOP + row * slotHeight + LABEL_HEIGHT + (slotHeight - LABEL_HEIGHT - side) / 4;

    BookPlan.Item item = book.items().get(index);
    Optional<Board> solution =
        answer ? TrailSolver.complete(TrailState.of(item.puzzle())) : Optional.empty();
    String label =
        answer && solution.isEmpty() ? words("page.no-solution") : printable(item.label());
    canvas.text(Integer.toString(index + 1), x, y - 7, 13, 0, true);
    canvas.text(label, x + side, y - 7, fittingSize(label, 9, side - 40), 1, false);
    TrailDrawing drawing = new TrailDrawing(canvas, item.puzzle(), book.notation(), x, y, side);
    if (solution.isPresent()) {
      drawing.drawAnswer(solution.get());
    } else {
      drawing.drawPuzzle();
    }
  }

  /** Shrinks text to fit, by a generous guess at its width: the core has no fonts to measure. */
  private static double fittingSize(String text, double size, double room) {
    double ems = 0;
    for (int c : text.codePoints().toArray()) {
      boolean wide = "MWmw@%".indexOf(c) >= 0 || c >= 0x2000;
      ems += wide ? 1.02 : Character.isUpperCase(c) || c >= 0x370 ? 0.8 : 0.6;
    }
    return Math.min(size, room / ems);
  }

  private static String printable(String text) {
    StringBuilder printable = new StringBuilder();
    text.codePoints().forEach(c -> printable.appendCodePoint(Prose.isInvisible(c) ? ' ' : c));
    return printable.toString();
  }
}
