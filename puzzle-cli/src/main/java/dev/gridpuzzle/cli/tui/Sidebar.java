package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.io.WordWrap;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What stands above a trail's messages: the facts that the board has no room for. */
record Sidebar(Session<TrailState, TrailMove> session, int width) {
  private static final int MOST_LINES_OF_MARKS = 9;

  List<String> lines(Cell cursor, List<Cell> gapEnds) {
    TrailPuzzle puzzle = session.state().puzzle();
    Notation notation = session.saved().notation();
    List<String> lines = new ArrayList<>();
    if (puzzle.variant() == Variant.HEX) {
      // Hexagons have no column to label.
      lines.add("Row " + (cursor.row() + 1) + ", position " + puzzle.positionInRow(cursor));
    }
    if (!gapEnds.isEmpty()) {
      String ends =
          gapEnds.stream()
              .map(end -> notation.write(session.look(end).number()))
              .collect(Collectors.joining(" and ", "g goes to ", "."));
      lines.addAll(WordWrap.lines(ends, width));
    }
    if (session.canFillLinks()) {
      lines.add("n numbers the lines.");
    }
    lines.addAll(marks(session.look(cursor), notation));
    return lines;
  }

  private List<String> marks(Look look, Notation notation) {
    String marks = Face.marksOf(look, notation);
    List<String> lines = WordWrap.lines(marks.isEmpty() ? "" : "Marks: " + marks, width);
    if (lines.size() <= MOST_LINES_OF_MARKS) {
      return lines;
    }
    List<String> first = new ArrayList<>(lines.subList(0, MOST_LINES_OF_MARKS - 1));
    first.add("and more, " + look.marks().size() + " in all");
    return first;
  }
}
