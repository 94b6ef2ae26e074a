package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.book.draw.Figure;
import dev.gridpuzzle.book.draw.Page;
import java.util.List;

/** Sets a small grid with its words beside it, or above it where the page is narrow. */
record Panels(double width, Style style) {
  static final double GAP = 14;

  /** The least width of text beside a picture, in multiples of the font size. */
  private static final double NARROWEST_COLUMN = 8;

  Block of(Item example, Board board, List<Cell> tinted, String title, String text) {
    double cell = style.largePrint() ? style.smallestCell() : 23;
    double side = cell * example.extent().across();
    if (side > width) {
      throw style.noRoomFor("the worked example");
    }
    boolean beside = width - side - GAP >= NARROWEST_COLUMN * style.body().size();
    double indent = beside ? side + GAP : 0;
    Paragraph heading = Paragraph.wrapped(title, style.bold(10.5), width - indent);
    Paragraph words = Paragraph.wrapped(text, style.body(), width - indent);
    double textHeight = heading.height() + words.height();
    double drop = beside ? 0 : textHeight + 6;
    Figure figure = example.showing(board, style.regular(9.5).size(), tinted);
    Block.Content panel =
        (page, box) -> {
          heading.place(page, box.left() + indent, box.top(), Page.LEFT);
          words.place(page, box.left() + indent, box.top() + heading.height(), Page.LEFT);
          page.figure(figure, box.left(), box.top() + drop, cell);
        };
    double height = Math.max(textHeight, drop + cell * example.extent().down());
    return new Block("the worked example", height, GAP, panel);
  }
}
