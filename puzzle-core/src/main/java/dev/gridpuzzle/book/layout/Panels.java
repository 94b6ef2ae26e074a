package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.book.draw.Figure;
import java.util.ArrayList;
import java.util.List;

/**
 * Sets a small grid with its words beside it, or above it where the page is narrow.
 *
 * @param narrowestColumn the least width of text beside the grid, in multiples of the font size
 */
record Panels(double width, double narrowestColumn, Style style) {
  static final double GAP = 14;

  Block of(Item example, Board board, List<Cell> tinted, String title, String... paragraphs) {
    double cell = style.largePrint() ? style.smallestCell() : 23;
    double side = cell * example.extent().across();
    if (side > width) {
      throw style.noRoomFor("the worked example");
    }
    boolean beside = width - side - GAP >= narrowestColumn * style.body().size();
    double indent = beside ? side + GAP : 0;
    List<Block> words = new ArrayList<>();
    words.add(Block.of("a heading", Paragraph.wrapped(title, style.bold(10.5), width - indent), 0));
    words.addAll(Block.prose("the rules", List.of(paragraphs), style.body(), width - indent));
    double textHeight = Block.height(words) - words.get(words.size() - 1).gap();
    double drop = beside ? 0 : textHeight + 6;
    Figure figure = example.showing(board, style.regular(9.5).size(), tinted);
    Block.Content panel =
        (page, box) -> {
          Block.stack(words, page, box.withoutLeft(indent));
          page.figure(figure, box.left(), box.top() + drop, cell);
        };
    double height = Math.max(textHeight, drop + cell * example.extent().down());
    return new Block("the worked example", height, GAP, panel);
  }
}
