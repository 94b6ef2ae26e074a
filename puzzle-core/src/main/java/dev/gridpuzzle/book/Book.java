package dev.gridpuzzle.book;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Generated;
import dev.gridpuzzle.book.layout.BookText;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A paperback of trails. It has a title page, contents, the rules with a worked example of each
 * variant, solving tips, chapters that open on a right-hand page, and answers at the back. Every
 * puzzle has one solution, which no other puzzle of the book shares, even turned or mirrored.
 *
 * <pre>{@code
 * TrailGenerator generator = TrailGenerator.standard();
 * Pages pages =
 *     Book.of("Trails", List.of(
 *             Chapter.generated("Warm-up", generator.withLevel(2), 30),
 *             Chapter.generated("Uphill", generator.withSize(6).withLevel(7), 30)))
 *         .withSeed(1)
 *         .layOut(PageStyle.of(PageSize.ofInches(6, 9)));
 * }</pre>
 */
public final class Book {
  private static final double HALF_AN_INCH = 36;
  private static final int LONGEST_COPYRIGHT = 2000;
  private static final int LONGEST_PREFACE = 100_000;

  private final BookText text;
  private final List<Chapter> chapters;
  private final long seed;
  private final Design design;

  private Book(BookText text, List<Chapter> chapters, long seed, Design design) {
    this.text = text;
    this.chapters = chapters;
    this.seed = seed;
    this.design = design;
  }

  private Book with(BookText text) {
    return new Book(text, chapters, seed, design);
  }

  private Book with(Design design) {
    return new Book(text, chapters, seed, design);
  }

  /**
   * {@return a book without an author, whose first seed is 0}
   *
   * @param title plain text; control characters are printed as spaces
   * @param chapters the chapters in order; the list is copied
   * @throws IllegalArgumentException if there is no chapter, or the title has over 100 characters
   */
  public static Book of(String title, List<Chapter> chapters) {
    if (chapters.isEmpty()) {
      throw new IllegalArgumentException("A book needs at least one chapter");
    }
    return new Book(
        BookText.titled(Limits.title(title)), List.copyOf(chapters), 0, Design.STANDARD);
  }

  /**
   * {@return a copy with a name on the title page}
   *
   * @param author plain text, possibly none
   * @throws IllegalArgumentException if it has over 100 characters
   */
  public Book withAuthor(String author) {
    return with(text.withAuthor(Limits.text("An author's name", author)));
  }

  /**
   * {@return a copy with a line under the title}
   *
   * @param subtitle plain text, possibly none
   * @throws IllegalArgumentException if it has over 100 characters
   */
  public Book withSubtitle(String subtitle) {
    return with(text.withSubtitle(Limits.text("A subtitle", subtitle)));
  }

  /**
   * {@return a copy with a notice on the back of the title page}
   *
   * @param notice plain text, possibly none; its lines are kept, and nothing is added to it
   * @throws IllegalArgumentException if it has over 2,000 characters
   */
  public Book withCopyright(String notice) {
    return with(text.withCopyright(Limits.text("A copyright notice", notice, LONGEST_COPYRIGHT)));
  }

  /**
   * {@return a copy with an ISBN on the back of the title page}
   *
   * @param isbn 13 digits, which hyphens or spaces may divide, or nothing
   * @throws IllegalArgumentException if it is no ISBN, or its check digit is wrong
   */
  public Book withIsbn(String isbn) {
    return with(text.withIsbn(isbn.isEmpty() ? "" : Isbn.tidy(isbn)));
  }

  /**
   * {@return a copy with a preface after the contents}
   *
   * @param preface plain text, possibly none, with a paragraph on each line; lines that an editor
   *     has wrapped are joined again
   * @throws IllegalArgumentException if it has over 100,000 characters
   */
  public Book withPreface(String preface) {
    return with(text.withPreface(Limits.text("A preface", preface, LONGEST_PREFACE)));
  }

  /**
   * {@return a copy that shows stars in place of labels, and so no seed} Each level is half a star.
   * A board of over 400 cells has no level, and gets none.
   *
   * @param stars true for stars
   */
  public Book withStars(boolean stars) {
    return with(design.withStars(stars));
  }

  /**
   * {@return a copy with or without solving tips after the rules} They are printed by default, on
   * up to two pages for each variant.
   *
   * @param tips false to leave them out
   */
  public Book withTips(boolean tips) {
    return with(design.withTips(tips));
  }

  /**
   * {@return a copy for other paper than {@link Stock#WHITE}}
   *
   * @param stock the paper
   */
  public Book withStock(Stock stock) {
    return with(design.withStock(requireNonNull(stock, "stock")));
  }

  /**
   * {@return a copy that is held to a printer's rules when it is laid out} It then always shows
   * {@linkplain #withStars stars}, and has no bookmarks.
   *
   * @param printer the printer
   */
  public Book withPrinter(Printer printer) {
    return with(design.withPrinter(requireNonNull(printer, "printer")));
  }

  /**
   * {@return a copy whose generated chapters begin at a seed} They take seeds in rising order, and
   * pass over one whose solution the book already has. The same book has the same puzzles in every
   * release.
   *
   * @param seed the first seed
   */
  public Book withSeed(long seed) {
    return new Book(text, chapters, seed, design);
  }

  /**
   * {@return a copy with a fixed margin at the spine} Otherwise it is three quarters of an inch up
   * to 150 pages, and an eighth more above each of 150, 300, 500 and 700 pages.
   *
   * @param points the whole margin, at least 36, which is half an inch
   * @throws IllegalArgumentException if it is less, or not finite
   */
  public Book withGutter(double points) {
    if (points < HALF_AN_INCH || !Double.isFinite(points)) {
      throw new IllegalArgumentException("A gutter is at least half an inch, or 12.7 mm");
    }
    return with(design.withGutter(points));
  }

  /**
   * {@return the book with its puzzles made, as an even count of pages that begins on the right}
   *
   * @param style the size, language and type of the pages
   * @throws IllegalArgumentException if something does not fit its page or the printer's rules, or
   *     a puzzle of your own has not exactly one solution, or shares it with another; the message
   *     says which
   * @throws IllegalStateException if a generated chapter cannot find enough puzzles with different
   *     solutions
   */
  public Pages layOut(PageStyle style) {
    return layOut(style, generated -> {});
  }

  /**
   * Does what {@link #layOut(PageStyle)} does, and hands each puzzle that it generates to a
   * listener. Use it to show progress, or to learn which seeds a second volume should avoid.
   *
   * @param style the size, language and type of the pages
   * @param listener takes each puzzle in the order of making, on the calling thread; it may throw
   *     to cancel
   * @return an even count of pages, of which the first is a right-hand one
   * @throws IllegalArgumentException if something does not fit its page or the printer's rules, or
   *     a puzzle of your own has not exactly one solution, or shares it with another; the message
   *     says which
   * @throws IllegalStateException if a generated chapter cannot find enough puzzles with different
   *     solutions
   */
  public Pages layOut(PageStyle style, Consumer<Generated<TrailPuzzle>> listener) {
    return edition(style, listener).inside();
  }

  /**
   * {@return the pages that {@link #layOut(PageStyle)} gives, and a cover that fits them}
   *
   * @param style the size, language and type of the pages
   * @param cover the choices for the cover
   * @throws IllegalArgumentException as {@code layOut} does, or if a text does not fit the cover
   * @throws IllegalStateException as {@code layOut} does
   */
  public Paperback layOutWithCover(PageStyle style, Cover cover) {
    return layOutWithCover(style, cover, generated -> {});
  }

  /**
   * {@return the pages that {@link #layOut(PageStyle, Consumer)} gives, and a cover that fits them}
   *
   * @param style the size, language and type of the pages
   * @param cover the choices for the cover
   * @param listener takes each puzzle that is generated; it may throw to cancel
   * @throws IllegalArgumentException as {@code layOut} does, or if a text does not fit the cover
   * @throws IllegalStateException as {@code layOut} does
   */
  public Paperback layOutWithCover(
      PageStyle style, Cover cover, Consumer<Generated<TrailPuzzle>> listener) {
    return edition(style, listener).withCover(requireNonNull(cover, "cover"));
  }

  private Edition edition(PageStyle style, Consumer<Generated<TrailPuzzle>> listener) {
    return new Edition(text, chapters, seed, design, style, requireNonNull(listener, "listener"));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Book that
        && text.equals(that.text)
        && chapters.equals(that.chapters)
        && seed == that.seed
        && design.equals(that.design);
  }

  @Override
  public int hashCode() {
    return Objects.hash(text, chapters, seed, design);
  }

  @Override
  public String toString() {
    return "Book["
        + text.title()
        + ", "
        + Prose.count(chapters.size(), "chapter", "chapters")
        + "]";
  }
}
