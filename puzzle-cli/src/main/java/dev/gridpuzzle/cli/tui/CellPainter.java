package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Cell;
import java.util.List;

/** Writes numbers, pencil marks and the player's lines into a board's frame. */
record CellPainter(BoardLayout layout, Canvas canvas) {
  void paint(List<Face> faces, Cell cursor) {
    faces.forEach(face -> paint(face, face.place().equals(cursor)));
    faces.forEach(face -> face.links().forEach(other -> link(face.place(), other)));
  }

  private void paint(Face face, boolean atCursor) {
    int x = layout.x(face.place());
    int y = layout.y(face.place().row());
    String text = layout.centred(face.text());
    text = text.substring(0, text.length() - face.sign().length()) + face.sign();
    canvas.write(x, y, text, face.ink(), atCursor);
    if (!layout.grid.contains(face.place())) {
      return;
    }
    Ink ink = face.ink().isShaded() ? face.ink() : Ink.FAINT;
    if (layout.hasLineForNotes() || !face.marks().isEmpty()) {
      canvas.write(x, y + 1, layout.centred(marksThatFit(face)), ink, atCursor);
    }
  }

  private String marksThatFit(Face face) {
    String marks = face.marks();
    int notesLine = layout.y(face.place().row()) + 1;
    boolean crossed = face.links().stream().anyMatch(to -> layout.y(to.row()) - 1 == notesLine);
    if (crossed && !marks.isEmpty()) {
      // A line would cross the marks, so only a + is shown, at the left where no line passes.
      return "+  ";
    }
    return marks.length() > layout.cellWidth
        ? marks.substring(0, marks.lastIndexOf(' ', layout.cellWidth - 1)) + "+"
        : marks;
  }

  private void link(Cell one, Cell other) {
    Cell first = one.compareTo(other) < 0 ? one : other;
    Cell second = first.equals(one) ? other : one;
    int x = layout.x(first) + layout.cellWidth / 2;
    int apart = layout.x(second) - layout.x(first);
    int y = layout.y(second.row());
    if (first.row() == second.row()) {
      for (int between = x; between < x + apart; between++) {
        if (" |".indexOf(canvas.characterAt(between, y)) >= 0) {
          canvas.stroke(between, y, '-');
        }
      }
      return;
    }
    int at = x + Integer.signum(apart) * Math.max(layout.cellWidth, Math.abs(apart)) / 2;
    char stroke = apart == 0 ? '|' : apart > 0 ? '\\' : '/';
    char there = canvas.characterAt(at, y - 1);
    canvas.stroke(at, y - 1, there != stroke && "\\/X".indexOf(there) >= 0 ? 'X' : stroke);
  }
}
