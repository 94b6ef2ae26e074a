package dev.gridpuzzle.book;

/** A printing service, to whose rules a {@link Book} can be held. */
public enum Printer {
  /**
   * Kindle Direct Publishing, for a paperback in black ink. A page is 4 to 8.5 inches wide and 6 to
   * 11.69 inches high, and A4 becomes 8.27 by 11.69. There are 24 to 828 pages, and at most 776 on
   * cream stock or as few as 550 in the largest sizes. The files must also have all fonts embedded
   * and no metadata, which is up to your surface.
   */
  KDP
}
