package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.format.SavedGame;
import java.util.List;

/** Works out what one place should look like. */
final class View {
  private View() {}

  static Look of(Game<?, ?> game, int chosen, Notice notice, Cell place) {
    SavedGame<?, ?> saved = game.saved();
    Board board = notice.solution() == null ? game.state().board() : notice.solution();
    boolean inside = board.contains(place);
    int number = inside ? board.numberAt(place) : game.clueAt(place);
    Look.Role role =
        inside ? roleInside(saved.history(), notice, place, number) : roleOutside(board, number);
    Look.Highlight highlight = notice.highlights().getOrDefault(place, Look.Highlight.NONE);
    Integer supposed = notice.supposed().get(place);
    if (supposed != null) {
      return new Look(supposed, Look.Role.SUPPOSED, highlight, List.of());
    }
    // A hint or a refusal has the board to itself.
    if (chosen != Board.EMPTY && notice.highlights().isEmpty() && notice.solution() == null) {
      if (inside ? game.openCells(chosen).contains(place) : number == chosen) {
        highlight = Look.Highlight.OPEN;
      } else if (game.line(chosen).contains(place)) {
        highlight = Look.Highlight.LINE;
      }
    }
    return new Look(
        number, role, highlight, role == Look.Role.EMPTY ? saved.marks().at(place) : List.of());
  }

  private static Look.Role roleInside(History<?, ?> history, Notice notice, Cell cell, int number) {
    if (number == Board.EMPTY) {
      return Look.Role.EMPTY;
    }
    if (history.start().board().numberAt(cell) == number) {
      return Look.Role.GIVEN;
    }
    boolean last =
        history.lastMove().orElse(null) instanceof Placement move && move.cell().equals(cell);
    return last && notice.solution() == null ? Look.Role.LAST_MOVE : Look.Role.PLACED;
  }

  private static Look.Role roleOutside(Board board, int clue) {
    if (clue == Board.EMPTY) {
      return Look.Role.BLANK;
    }
    for (Cell cell : board.cells()) {
      if (board.numberAt(cell) == clue) {
        return Look.Role.USED_CLUE;
      }
    }
    return Look.Role.CLUE;
  }
}
