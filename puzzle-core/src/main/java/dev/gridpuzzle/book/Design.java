package dev.gridpuzzle.book;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** How a book is to look and be printed, as {@link Book}'s methods describe it. */
record Design(
    boolean stars, boolean tips, OptionalDouble gutter, Stock stock, @Nullable Printer printer) {
  static final Design STANDARD = new Design(false, true, OptionalDouble.empty(), Stock.WHITE, null);

  Design withStars(boolean stars) {
    return new Design(stars, tips, gutter, stock, printer);
  }

  Design withTips(boolean tips) {
    return new Design(stars, tips, gutter, stock, printer);
  }

  Design withGutter(double points) {
    return new Design(stars, tips, OptionalDouble.of(points), stock, printer);
  }

  Design withStock(Stock stock) {
    return new Design(stars, tips, gutter, stock, printer);
  }

  Design withPrinter(Printer printer) {
    return new Design(stars, tips, gutter, stock, printer);
  }

  boolean isForKdp() {
    return printer == Printer.KDP;
  }
}
