package dev.gridpuzzle.examples.swing;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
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
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Draws a session's places, and reports clicks as cells. */
@SuppressWarnings("serial") // Never serialised.
final class BoardView extends JComponent {
  private final Supplier<Session<?, ?>> session;

  BoardView(Supplier<Session<?, ?>> session, Consumer<Cell> onClick, Consumer<Cell> onRightClick) {
    this.session = session;
    setPreferredSize(new Dimension(490, 490));
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            Cell cell = new Cell(event.getY() / unit() - 1, event.getX() / unit() - 1);
            (SwingUtilities.isRightMouseButton(event) ? onRightClick : onClick).accept(cell);
          }
        });
  }

  private int unit() {
    return Math.max(1, Math.min(getWidth(), getHeight()) / (session.get().width() + 2));
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D pen = (Graphics2D) graphics;
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.setFont(new Font(Font.SANS_SERIF, Font.BOLD, unit() * 2 / 5));
    session.get().places().forEach(place -> paintCell(pen, place, session.get().look(place)));
  }

  private void paintCell(Graphics2D pen, Cell cell, Look look) {
    int number = look.number();
    boolean inside = session.get().state().board().contains(cell);
    if (look.role() == Look.Role.BLANK || look.role() == Look.Role.USED_CLUE) {
      return;
    }
    int unit = unit();
    int x = (cell.column() + 1) * unit;
    int y = (cell.row() + 1) * unit;
    pen.setColor(colour(look));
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

  private static Color colour(Look look) {
    return switch (look.highlight()) {
      case LINE -> new Color(0xE0EEFF);
      case OPEN, TARGET -> new Color(0x9CC9FF);
      case EVIDENCE -> new Color(0xFFE27A);
      case RULED_OUT, FAULT -> new Color(0xFF9A8F);
      case NONE ->
          look.role() == Look.Role.CLUE || look.role() == Look.Role.GIVEN
              ? new Color(0xD8D8D8)
              : Color.WHITE;
    };
  }
}
