package dev.gridpuzzle.book;

/** A {@link Book}'s pages, and the cover that fits them. An instance equals only itself. */
public final class Paperback {
  private final Pages inside;
  private final Pages cover;
  private final double spineWidth;
  private final boolean spineText;

  Paperback(Pages inside, Pages cover, double spineWidth, boolean spineText) {
    this.inside = inside;
    this.cover = cover;
    this.spineWidth = spineWidth;
    this.spineText = spineText;
  }

  /** {@return what {@link Book#layOut(PageStyle)} gives} */
  public Pages inside() {
    return inside;
  }

  /**
   * {@return one page with back, spine and front from left to right} Round them is an eighth of an
   * inch of bleed, which the printer cuts off.
   */
  public Pages cover() {
    return cover;
  }

  /** {@return the width of the spine, in points} */
  public double spineWidth() {
    return spineWidth;
  }

  /**
   * {@return true if the title is on the spine} That takes 80 pages, and room for type of 7 points
   * a sixteenth of an inch from each fold. Only a surface that has {@link
   * dev.gridpuzzle.format.Surface#textDownwards} draws it.
   */
  public boolean hasSpineText() {
    return spineText;
  }

  @Override
  public String toString() {
    return "Paperback[" + inside.count() + " pages]";
  }
}
