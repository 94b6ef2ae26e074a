package dev.gridpuzzle.book;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Generated;
import dev.gridpuzzle.book.layout.BookLayout;
import dev.gridpuzzle.book.layout.BookPlan;
import dev.gridpuzzle.book.layout.Item;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A paperback of trails. It has a title page, contents, the rules with a worked example of each
 * variant, chapters that open on a right-hand page, and answers at the back. Every puzzle has one
 * solution, which no other puzzle of the book shares, even turned or mirrored.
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

  private final String title;
  private final List<Chapter> chapters;
  private final String author;
  private final long seed;
  private final OptionalDouble gutter;

  private Book(
      String title, List<Chapter> chapters, String author, long seed, OptionalDouble gutter) {
    this.title = title;
    this.chapters = chapters;
    this.author = author;
    this.seed = seed;
    this.gutter = gutter;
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
    return new Book(Limits.title(title), List.copyOf(chapters), "", 0, OptionalDouble.empty());
  }

  /**
   * {@return a copy with a name on the title page}
   *
   * @param author plain text, possibly none
   * @throws IllegalArgumentException if it has over 100 characters
   */
  public Book withAuthor(String author) {
    return new Book(title, chapters, Limits.text("An author's name", author), seed, gutter);
  }

  /**
   * {@return a copy whose generated chapters begin at a seed} They take seeds in rising order, and
   * pass over one whose solution the book already has. The same book has the same puzzles in every
   * release.
   *
   * @param seed the first seed
   */
  public Book withSeed(long seed) {
    return new Book(title, chapters, author, seed, gutter);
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
    return new Book(title, chapters, author, seed, OptionalDouble.of(points));
  }

  /**
   * {@return the book with its puzzles made, as an even count of pages that begins on the right}
   *
   * @param style the size, language and type of the pages
   * @throws IllegalArgumentException if something does not fit its page, or a puzzle of your own
   *     has not exactly one solution, or shares it with another; the message says which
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
   * @throws IllegalArgumentException if something does not fit its page, or a puzzle of your own
   *     has not exactly one solution, or shares it with another; the message says which
   * @throws IllegalStateException if a generated chapter cannot find enough puzzles with different
   *     solutions
   */
  public Pages layOut(PageStyle style, Consumer<Generated<TrailPuzzle>> listener) {
    Selection selection =
        new Selection(chapters, seed, style.language(), requireNonNull(listener, "listener"));
    // Making the puzzles can take minutes, so a page that is too small is refused first.
    BookLayout.pages(plan(selection.sketch(), selection, style), style.forLayout());
    BookPlan plan = plan(selection.choose(), selection, style);
    return Pages.checked(
        style.size().width(), style.size().height(), BookLayout.pages(plan, style.forLayout()));
  }

  private BookPlan plan(List<List<Item>> puzzles, Selection selection, PageStyle style) {
    List<BookPlan.Section> sections = new ArrayList<>();
    List<Item> all = new ArrayList<>();
    for (int i = 0; i < chapters.size(); i++) {
      Chapter chapter = chapters.get(i);
      String heading =
          chapter.isUntitled() ? Phrase.of("book.untitled").in(style.language()) : chapter.title;
      sections.add(new BookPlan.Section(heading, puzzles.get(i), chapter.perPage));
      all.addAll(puzzles.get(i));
    }
    List<TrailPuzzle> examples =
        Lists.map(
            Item.variantsOf(all),
            variant -> Examples.find(variant, solution -> selection.hasTaken(variant, solution)));
    return new BookPlan(title, author, sections, examples, gutter);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Book that
        && title.equals(that.title)
        && chapters.equals(that.chapters)
        && author.equals(that.author)
        && seed == that.seed
        && gutter.equals(that.gutter);
  }

  @Override
  public int hashCode() {
    return Objects.hash(title, chapters, author, seed, gutter);
  }

  @Override
  public String toString() {
    return "Book[" + title + ", " + Prose.count(chapters.size(), "chapter", "chapters") + "]";
  }
}
