package dev.gridpuzzle.examples.swing;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import javax.swing.JComponent;

/** Draws a board with a ring of places round it, and reports clicks as cells. */
@SuppressWarnings("serial") // Never serialised.
final class BoardView extends JComponent {
  private final Match<?, ?> match;

  BoardView(Match<?, ?> match, Consumer<Cell> onClick) {
    this.match = match;
    setPreferredSize(new Dimension(490, 490));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            onClick.accept(new Cell(event.getY() / unit() - 1, event.getX() / unit() - 1));
          }
        });
  }

  private int unit() {
    return Math.max(1, Math.min(getWidth(), getHeight()) / (match.board().rows() + 2));
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D pen = (Graphics2D) graphics;
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, unit() * 2 / 5));
    for (int row = -1; row <= match.board().rows(); row++) {
      for (int column = -1; column <= match.board().columns(); column++) {
        paintCell(pen, new Cell(row, column));
      }
    }
  }

  private void paintCell(Graphics2D pen, Cell cell) {
    int number = match.numberAt(cell);
    boolean inside = match.board().contains(cell);
    if (!inside && number == Board.EMPTY) {
      return;
    }
    int unit = unit();
    int x = (cell.column() + 1) * unit;
    int y = (cell.row() + 1) * unit;
    pen.setColor(
        match
            .markAt(cell)
            .map(BoardView::colour)
            .orElse(inside ? Color.WHITE : new Color(0xD8D8D8)));
    pen.fillRoundRect(x + 2, y + 2, unit - 4, unit - 4, 10, 10);
    pen.setColor(Color.DARK_GRAY);
    if (inside) {
      pen.drawRoundRect(x + 2, y + 2, unit - 4, unit - 4, 10, 10);
    }
    String text = number == Board.EMPTY ? "" : Integer.toString(number);
    FontMetrics font = pen.getFontMetrics();
    pen.drawString(
        text,
        x + (unit - font.stringWidth(text)) / 2,
        y + (unit + font.getAscent() - font.getDescent()) / 2);
  }

  private static Color colour(Match.Mark mark) {
    return switch (mark) {
      case CHOSEN -> new Color(0x9CC9FF);
      case HINT -> new Color(0xFFE27A);
      case FAULT -> new Color(0xFF9A8F);
    };
  }
}
