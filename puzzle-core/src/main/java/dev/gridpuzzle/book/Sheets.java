package dev.gridpuzzle.book;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.layout.Item;
import dev.gridpuzzle.book.layout.SheetLayout;
import dev.gridpuzzle.book.layout.Style;
import dev.gridpuzzle.book.layout.WorksheetLayout;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.words.Letters;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Trails on loose pages, numbered from 1.
 *
 * <pre>{@code
 * Pages pages =
 *     Sheets.worksheets(trails).withTitle("Class 5").withAnswers(true).layOut(PageStyle.of(PageSize.A4));
 * }</pre>
 */
public final class Sheets {
  private final List<LabelledTrail> trails;
  private final boolean worksheets;
  private final @Nullable String title;
  private final OptionalInt perPage;
  private final Notation notation;
  private final boolean answers;

  private Sheets(
      List<LabelledTrail> trails,
      boolean worksheets,
      @Nullable String title,
      OptionalInt perPage,
      Notation notation,
      boolean answers) {
    this.trails = trails;
    this.worksheets = worksheets;
    this.title = title;
    this.perPage = perPage;
    this.notation = notation;
    this.answers = answers;
  }

  /**
   * Makes pages for one reader. The first has the rules, and each has up to four labelled puzzles.
   * Answers are drawn as large as the puzzles.
   *
   * @param trails the puzzles in order; the list is copied
   * @return the sheets, titled "Trail", in numbers and without answers
   * @throws IllegalArgumentException if there is no puzzle
   */
  public static Sheets of(List<LabelledTrail> trails) {
    return begin(trails, false);
  }

  /**
   * Makes a page for each pupil. It has a line for name and date, the rules, one puzzle, and a
   * strip of the numbers to cross off, unless that would crowd a board of over 64 cells. A label is
   * printed only if it is your own text, and answers make a compact key.
   *
   * @param trails the puzzles in order; the list is copied
   * @return the sheets, titled "Trail", in numbers and without answers
   * @throws IllegalArgumentException if there is no puzzle
   */
  public static Sheets worksheets(List<LabelledTrail> trails) {
    return begin(trails, true);
  }

  private static Sheets begin(List<LabelledTrail> trails, boolean worksheets) {
    return new Sheets(
        Limits.trails(trails), worksheets, null, OptionalInt.empty(), Notation.NUMBERS, false);
  }

  /**
   * {@return a copy with another heading on every page}
   *
   * @param title plain text; control characters are printed as spaces
   * @throws IllegalArgumentException if the title has over 100 characters
   */
  public Sheets withTitle(String title) {
    return new Sheets(trails, worksheets, Limits.title(title), perPage, notation, answers);
  }

  /**
   * {@return a copy with a fixed count of puzzles on a page}
   *
   * @param perPage 1, 2, 4 or 6
   * @throws IllegalArgumentException for any other count
   */
  public Sheets withPerPage(int perPage) {
    return new Sheets(trails, worksheets, title, Limits.perPage(perPage), notation, answers);
  }

  /**
   * {@return a copy that prints numbers in a notation}
   *
   * @param notation the notation
   * @throws IllegalArgumentException for letters, if a puzzle has over 25 cells
   */
  public Sheets withNotation(Notation notation) {
    trails.forEach(trail -> Letters.requireReach(notation, trail.packed.lastNumber()));
    return new Sheets(trails, worksheets, title, perPage, notation, answers);
  }

  /**
   * {@return a copy with or without pages of answers after the puzzles}
   *
   * @param answers true to draw a solution of each puzzle that has one; of several, it says so
   */
  public Sheets withAnswers(boolean answers) {
    return new Sheets(trails, worksheets, title, perPage, notation, answers);
  }

  /**
   * {@return the sheets, laid out as pages}
   *
   * @param style the size, language and type of the pages
   * @throws IllegalArgumentException if something does not fit its page, or the search for the
   *     answer to a board that is no small square gives up; the message says what
   */
  public Pages layOut(PageStyle style) {
    List<Item> items = new ArrayList<>();
    trails.forEach(trail -> items.add(item(trail, items.size() + 1, style.language())));
    String heading = title == null ? Phrase.of("page.title").in(style.language()) : title;
    Style layout = style.forLayout();
    return Pages.checked(
        layout.width(),
        layout.height(),
        worksheets
            ? new WorksheetLayout(heading, items, perPage.orElse(1), answers, layout).pages()
            : new SheetLayout(heading, items, perPage, answers, layout).pages());
  }

  private Item item(LabelledTrail trail, int place, Language language) {
    TrailPuzzle puzzle = trail.puzzle();
    int number = trail.number.orElse(place);
    Board solution = answers ? solve(puzzle, number) : null;
    boolean several = solution != null && TrailSolver.countSolutions(puzzle, 2).orElse(1) > 1;
    String label = worksheets ? trail.ownLabel() : trail.label(language);
    return Item.of(trail.packed, notation, label, solution).onSheet(number, several);
  }

  /** Earlier releases refuse no small square, so its answer just says that none was found. */
  private static @Nullable Board solve(TrailPuzzle puzzle, int number) {
    Board solution = TrailSolver.complete(TrailState.of(puzzle)).orElse(null);
    if (solution == null
        && !puzzle.isSmallSquare()
        && TrailSolver.countSolutions(puzzle, 1).isEmpty()) {
      throw new IllegalArgumentException(
          "The search for the answer to puzzle "
              + number
              + " gave up. Give it more numbers, or print it without answers.");
    }
    return solution;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sheets that
        && trails.equals(that.trails)
        && worksheets == that.worksheets
        && Objects.equals(title, that.title)
        && perPage.equals(that.perPage)
        && notation == that.notation
        && answers == that.answers;
  }

  @Override
  public int hashCode() {
    return Objects.hash(trails, worksheets, title, perPage, notation, answers);
  }

  @Override
  public String toString() {
    return "Sheets[" + Prose.count(trails.size(), "puzzle", "puzzles") + "]";
  }
}
