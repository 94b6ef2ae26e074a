package dev.gridpuzzle.format;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.book.PageSize;
import dev.gridpuzzle.book.PageStyle;
import dev.gridpuzzle.book.Sheets;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Trails laid out on pages: a title, the rules once, numbered and labelled puzzles, and answer
 * pages if they are wanted. A book writes itself as SVG, or draws on any {@link Surface}.
 *
 * <p>{@link Sheets} does the same on any paper, and also makes worksheets. {@link
 * dev.gridpuzzle.book.Book} makes a paperback.
 */
public final class TrailBook {
  /** The most characters in a title: 100. */
  public static final int LONGEST_TITLE = 100;

  /** A size of page, upright. */
  public enum Paper {
    /** 210 by 297 millimetres. */
    A4,
    /** 8.5 by 11 inches. */
    LETTER
  }

  /**
   * A puzzle of a book.
   *
   * @param puzzle the puzzle
   * @param label a few words to print above it, possibly none
   */
  public record Item(TrailPuzzle puzzle, String label) {
    /**
     * Labels a puzzle.
     *
     * @param puzzle the puzzle
     * @param label a few words to print above it, possibly none
     */
    public Item {
      requireNonNull(puzzle, "puzzle");
      requireNonNull(label, "label");
    }

    /**
     * {@return a puzzle labelled with its seed and its grade or level} With that, its size and its
     * start, a reader can generate it again.
     *
     * @param generated the puzzle
     */
    public static Item of(Generated<TrailPuzzle> generated) {
      return new Item(generated.puzzle(), generated.label());
    }
  }

  private final Sheets sheets;
  private final String title;
  private final int count;
  private final PageStyle style;

  private TrailBook(Sheets sheets, String title, int count, PageStyle style) {
    this.sheets = sheets;
    this.title = title;
    this.count = count;
    this.style = style;
  }

  /**
   * {@return an A4 book titled "Trail", in numbers, without answers, with up to four to a page}
   *
   * @param items the puzzles in order, at least one; the list is copied
   * @throws IllegalArgumentException if there is none
   */
  public static TrailBook of(List<Item> items) {
    if (items.isEmpty()) {
      throw new IllegalArgumentException("A book needs at least one puzzle");
    }
    String title = "Trail";
    Sheets sheets =
        Sheets.of(Lists.map(items, item -> LabelledTrail.of(item.puzzle(), item.label())))
            .withTitle(title);
    return new TrailBook(sheets, title, items.size(), PageStyle.of(PageSize.A4));
  }

  /** {@return the heading of every page} */
  public String title() {
    return title;
  }

  /**
   * {@return a copy with another heading on every page}
   *
   * @param title plain text; control characters are printed as spaces
   * @throws IllegalArgumentException if the title is longer than {@link #LONGEST_TITLE}
   */
  public TrailBook withTitle(String title) {
    return new TrailBook(sheets.withTitle(title), title, count, style);
  }

  /**
   * {@return a copy with another size of page}
   *
   * @param paper the size
   */
  public TrailBook withPaper(Paper paper) {
    PageSize size =
        switch (paper) {
          case A4 -> PageSize.A4;
          case LETTER -> PageSize.LETTER;
        };
    return new TrailBook(sheets, title, count, PageStyle.of(size).withLanguage(style.language()));
  }

  /**
   * {@return a copy with a fixed count of puzzles, or answers, on a page}
   *
   * @param perPage 1, 2, 4 or 6
   * @throws IllegalArgumentException for any other count
   */
  public TrailBook withPerPage(int perPage) {
    return new TrailBook(sheets.withPerPage(perPage), title, count, style);
  }

  /**
   * {@return a copy that prints numbers in a notation}
   *
   * @param notation the notation
   * @throws IllegalArgumentException for letters, if a puzzle has over 25 cells
   */
  public TrailBook withNotation(Notation notation) {
    return new TrailBook(sheets.withNotation(notation), title, count, style);
  }

  /**
   * {@return a copy with the rules and headings in another language} An item's label is printed as
   * it is; {@link Generated#label(Language)} makes one in any language.
   *
   * @param language the language, which is English unless chosen
   */
  public TrailBook withLanguage(Language language) {
    return new TrailBook(sheets, title, count, style.withLanguage(language));
  }

  /**
   * {@return a copy with or without answer pages after the puzzles}
   *
   * @param answers true to draw the path of each puzzle that has one
   */
  public TrailBook withAnswers(boolean answers) {
    return new TrailBook(sheets.withAnswers(answers), title, count, style);
  }

  /**
   * Draws every page.
   *
   * @param surface what to draw on
   * @throws IllegalArgumentException if a board that is no small square cannot be {@linkplain
   *     Sheets#layOut laid out}
   * @throws IOException if the surface fails
   */
  public void draw(Surface surface) throws IOException {
    sheets.layOut(style).draw(surface);
  }

  /**
   * Writes one SVG document, with the pages one below another.
   *
   * @param out where to write; a file must be encoded as UTF-8
   * @throws IllegalArgumentException as {@link #draw} does
   * @throws IOException if writing fails
   */
  public void writeSvg(Appendable out) throws IOException {
    sheets.layOut(style).writeSvg(out);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailBook that
        && sheets.equals(that.sheets)
        && style.equals(that.style);
  }

  @Override
  public int hashCode() {
    return Objects.hash(sheets, style);
  }

  @Override
  public String toString() {
    return "TrailBook[" + title + ", " + Prose.count(count, "puzzle", "puzzles") + "]";
  }
}
