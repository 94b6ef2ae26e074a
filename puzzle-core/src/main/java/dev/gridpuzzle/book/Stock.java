package dev.gridpuzzle.book;

/** The paper that a {@link Book} is printed on. Its thickness gives the width of the spine. */
public enum Stock {
  /** A page is 0.002252 inches thick. */
  WHITE(0.002252),
  /** A page is 0.0025 inches thick. */
  CREAM(0.0025);

  private final double inchesForAPage;

  Stock(double inchesForAPage) {
    this.inchesForAPage = inchesForAPage;
  }

  /** In points. */
  double spineFor(int pages) {
    return 72 * inchesForAPage * pages;
  }
}
