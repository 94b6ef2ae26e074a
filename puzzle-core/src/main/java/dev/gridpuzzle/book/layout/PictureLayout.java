package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.book.draw.Page;

/** A page that holds one grid and nothing else. */
public final class PictureLayout {
  private PictureLayout() {}

  /** Fills a square page. */
  public static Page page(Item item, Board board, double side, Style style) {
    if (style.largePrint() && side < item.cellsAcross() * style.smallestCell()) {
      throw style.noRoomFor("a puzzle of " + item.sizeName());
    }
    Page page = new Page();
    page.figure(item.showing(board, style), 0, 0, side);
    return page;
  }
}
