package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Placement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What is drawn: the board, with the player's choice and the current notice laid over it. */
final class View {
  private final Game<?, ?> game;
  private final int chosen;
  private final Notice notice;
  private final Board board;
  private final Board givens;
  private final List<Cell> places;
  private final List<Integer> missing;
  private final Set<Cell> open;
  private final List<Cell> line;

  /** The chosen number is the one in the player's hand, or {@link Board#EMPTY}. */
  View(Game<?, ?> game, int chosen, Notice notice) {
    this.game = game;
    this.chosen = notice.allowsOpenCells() ? chosen : Board.EMPTY;
    this.notice = notice;
    this.board = notice.solution() == null ? game.state().board() : notice.solution();
    this.givens = game.saved().history().start().board();
    this.missing = notice.solution() == null ? game.choices() : List.of();
    this.open = new HashSet<>(this.chosen == Board.EMPTY ? List.of() : game.openCells(chosen));
    this.line = this.chosen == Board.EMPTY ? List.of() : game.line(chosen);
    this.places = game.hasBorder() ? withBorder(board) : board.cells();
  }

  Board board() {
    return board;
  }

  List<Cell> places() {
    return places;
  }

  private static List<Cell> withBorder(Board board) {
    List<Cell> places = new ArrayList<>();
    for (int row = -1; row <= board.rows(); row++) {
      for (int column = -1; column <= board.columns(); column++) {
        places.add(new Cell(row, column));
      }
    }
    return List.copyOf(places);
  }

  Look look(Cell place) {
    boolean inside = board.contains(place);
    int number = inside ? board.numberAt(place) : game.clueAt(place);
    Look.Role role = inside ? roleInside(place, number) : roleOutside(number);
    Look.Highlight highlight = notice.highlights().getOrDefault(place, Look.Highlight.NONE);
    List<Cell> links = notice.solution() == null ? game.saved().marks().linkedTo(place) : List.of();
    Integer supposed = notice.supposed().get(place);
    if (supposed != null) {
      return new Look(supposed, Look.Role.SUPPOSED, highlight, List.of(), links);
    }
    boolean plain = highlight == Look.Highlight.NONE || highlight == Look.Highlight.LINE;
    if (chosen != Board.EMPTY && plain) {
      if (inside ? open.contains(place) : number == chosen) {
        highlight = Look.Highlight.OPEN;
      } else if (line.contains(place)) {
        highlight = Look.Highlight.LINE;
      }
    }
    List<Integer> marks = role == Look.Role.EMPTY ? game.saved().marks().at(place) : List.of();
    return new Look(number, role, highlight, marks, links);
  }

  private Look.Role roleInside(Cell cell, int number) {
    History<?, ?> history = game.saved().history();
    if (number == Board.EMPTY) {
      return Look.Role.EMPTY;
    }
    if (givens.numberAt(cell) == number) {
      return Look.Role.GIVEN;
    }
    boolean last =
        history.lastMove().orElse(null) instanceof Placement move && move.cell().equals(cell);
    return last && notice.solution() == null ? Look.Role.LAST_MOVE : Look.Role.PLACED;
  }

  private Look.Role roleOutside(int clue) {
    if (clue == Board.EMPTY) {
      return Look.Role.BLANK;
    }
    return missing.contains(clue) ? Look.Role.CLUE : Look.Role.USED_CLUE;
  }
}
