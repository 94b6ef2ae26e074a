package dev.gridpuzzle.book;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/** What Kindle Direct Publishing asks of a paperback, beyond what every book here keeps to. */
final class KdpRules {
  private static final int FEWEST_PAGES = 24;

  /** The most pages up to a size, which is in hundredths of an inch. */
  private record Thickness(int width, int height, int onWhite, int onCream) {}

  /** A size that the printer's table lacks gets the limit of the first one that holds it. */
  private static final List<Thickness> THICKEST =
      List.of(
          new Thickness(800, 1000, 828, 776),
          new Thickness(825, 825, 800, 750),
          new Thickness(827, 1169, 780, 730),
          new Thickness(850, 1169, 590, 550));

  /** The most pages for a gutter of 3/8 inch, and then for each further eighth. */
  private static final int[] PAGES_FOR_GUTTER = {150, 300, 500, 700, 828};

  private KdpRules() {}

  /** Returns the size to print at. The printer's A4 is a hair shorter than the true one. */
  static PageSize trim(PageSize size) {
    PageSize trim = size.equals(PageSize.A4) ? PageSize.ofInches(8.27, 11.69) : size;
    if (trim.width() < 4 * 72
        || trim.width() > 8.5 * 72
        || trim.height() < 6 * 72
        || trim.height() > PageSize.ofInches(8.27, 11.69).height()) {
      throw new IllegalArgumentException(
          "KDP prints pages 4 to 8.5 in wide and 6 to 11.69 in high. Choose other paper, such as 6x9in.");
    }
    return trim;
  }

  private static int mostPages(PageSize trim, Stock stock) {
    int row = 0;
    while (Math.round(trim.width() / 0.72) > THICKEST.get(row).width
        || Math.round(trim.height() / 0.72) > THICKEST.get(row).height) {
      row++;
    }
    return stock == Stock.CREAM ? THICKEST.get(row).onCream : THICKEST.get(row).onWhite;
  }

  /**
   * Says why the printer would refuse a book, and what to change.
   *
   * @param gutter empty for the usual one, which is always wide enough
   */
  static Optional<String> fault(int pages, PageSize trim, Stock stock, OptionalDouble gutter) {
    String count = "The book has " + pages + " pages, and KDP ";
    if (pages < FEWEST_PAGES) {
      return Optional.of(
          count + "needs at least " + FEWEST_PAGES + ". Add puzzles, or put fewer on a page.");
    }
    int most = mostPages(trim, stock);
    if (pages > most) {
      String paper = " of this size on " + stock.name().toLowerCase(Locale.ROOT) + " paper";
      return Optional.of(
          count + "binds at most " + most + paper + ". Take puzzles out, or put more on a page.");
    }
    int step = 0;
    while (pages > PAGES_FOR_GUTTER[step]) {
      step++;
    }
    double inches = (3 + step) / 8.0;
    return gutter.orElse(Double.MAX_VALUE) < 72 * inches - 0.01
        ? Optional.of(
            count + "then needs a gutter of " + inches + " in. Widen it, or leave it unset.")
        : Optional.empty();
  }
}
