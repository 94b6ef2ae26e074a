package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Form;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the boards that do not say what they are: rows of cells, and the numbers of a deal. */
final class BareRows {
  /** A board and the line where it starts, which is past any empty rows. */
  record Placed(Found found, long line) {}

  private BareRows() {}

  /** Reads the board that starts at the queue's first line, under a title or none. */
  static Placed read(LineQueue queue, Choice choice, TextLine first, @Nullable TextLine title)
      throws IOException {
    SquareFinder finder = new SquareFinder(queue);
    SquareFinder.Squares squares = finder.at(first);
    if (DealOrBoard.isDeal(queue, choice, first, squares)) {
      return new Placed(
          new Found.Deal(new DealText(queue, choice, first).read(title)), first.number);
    }
    if (squares == null) {
      throw new DamagedBoard(queue, choice).skipAndDescribe(first);
    }
    SizeLine size = squares.size() == null && title != null ? SizeLine.of(title) : squares.size();
    Table table = squares.plainest();
    try {
      Choice.Chosen chosen = choice.among(squares.tables(), size);
      table = chosen.table();
      if (size != null && !size.fits(table.side) && isBorderless(chosen.found())) {
        throw size.mismatch(table);
      }
      return new Placed(chosen.found(), squares.size() == null ? table.top.line() : first.number);
    } finally {
      finder.skip(squares, table);
    }
  }

  private static boolean isBorderless(Found found) {
    return found instanceof Found.Trail trail && trail.form() == Form.BORDERLESS;
  }
}
