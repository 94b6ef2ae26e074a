package dev.gridpuzzle.sudoku;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Mark;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.words.Claim;
import dev.gridpuzzle.words.SudokuSentences;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Explains the best move from the board alone: what a worse one costs, and what it keeps. */
record BoardReasons(Board board, SudokuMove best, Board afterBest) {

  static List<Reason> of(SudokuState state, SudokuMove best, Map<SudokuMove, Double> chances) {
    Board before = state.board();
    BoardReasons reasons = new BoardReasons(before, best, state.play(best).orElseThrow().board());
    Cell tightest = tightest(state.board());
    if (fitting(state.board(), tightest).isEmpty()) {
      return List.of(claim("sudoku.hopeless", List.of(), subject(tightest)));
    }
    if (chances.size() == 1) {
      return List.of(
          claim("sudoku.nothing-fits", state.offer().orElseThrow().choices(), List.of()));
    }
    double bestChance = requireNonNull(chances.get(best));
    Reason against = null;
    int worstHarm = 0;
    for (Map.Entry<SudokuMove, Double> other : chances.entrySet()) {
      if (other.getValue() < bestChance
          && other.getKey() instanceof Placement worse
          && reasons.harm(worse) > worstHarm) {
        worstHarm = reasons.harm(worse);
        against = reasons.against(worse);
      }
    }
    return against == null ? List.of(reasons.inFavour()) : List.of(against, reasons.inFavour());
  }

  /** Points to the cell that the first reason is about, unless that would give the move away. */
  static Reason nudge(List<Reason> reasons, SudokuMove best) {
    Claim first = (Claim) reasons.get(0);
    List<Cell> cells = first.cells(Role.SUBJECT);
    boolean givesAway = best instanceof Placement place && cells.contains(place.cell());
    return cells.size() == 1 && !givesAway
        ? claim("sudoku.nudge.cell", List.of(), subject(cells.get(0)))
        : claim("sudoku.nudge.offer", List.of(), List.of());
  }

  /**
   * Says how much worse than the best a move looks. Leaving one cell with few numbers is worst.
   * After that comes taking a number from more cells than the best move does.
   */
  private int harm(Placement move) {
    Cell starved = starved(move);
    if (starved != null) {
      return Packed.CELLS + SudokuPuzzle.LAST_NUMBER - fitting(after(move), starved).size();
    }
    int narrowed = narrowed(move).size();
    return narrowed > (best instanceof Placement place ? narrowed(place).size() : 0) ? narrowed : 0;
  }

  private @Nullable Cell starved(Placement move) {
    Cell starved = null;
    int fewest = SudokuPuzzle.LAST_NUMBER - 1;
    for (Cell cell : narrowed(move)) {
      int left = fitting(after(move), cell).size();
      if (left < fewest
          && (afterBest.numberAt(cell) != Board.EMPTY || left < fitting(afterBest, cell).size())) {
        starved = cell;
        fewest = left;
      }
    }
    return starved;
  }

  private Reason against(Placement move) {
    List<Mark> marks =
        new ArrayList<>(List.of(new Mark(move.cell(), Role.RULED_OUT, move.number())));
    List<Integer> numbers = new ArrayList<>(List.of(move.number()));
    Cell starved = starved(move);
    if (starved == null) {
      narrowed(move).forEach(cell -> marks.addAll(subject(cell)));
      return claim("sudoku.crowds", numbers, marks);
    }
    marks.addAll(subject(starved));
    numbers.addAll(fitting(after(move), starved));
    return claim(numbers.size() == 1 ? "sudoku.starves" : "sudoku.narrows", numbers, marks);
  }

  private Reason inFavour() {
    if (best instanceof Placement place) {
      List<Mark> filled = List.of(new Mark(place.cell(), Role.FILLED, place.number()));
      List<Integer> fits = fitting(board, place.cell());
      if (afterBest.isFull()) {
        return claim("sudoku.wins", List.of(place.number()), filled);
      }
      if (fits.size() <= 2 && fits.size() == fitting(board, tightest(board)).size()) {
        return claim("sudoku.tightest", fits, subject(place.cell()));
      }
      if (narrowed(place).isEmpty()) {
        return claim("sudoku.takes-nothing", List.of(place.number()), filled);
      }
    }
    Cell tightest = tightest(afterBest);
    return claim("sudoku.keeps-open", fitting(afterBest, tightest), subject(tightest));
  }

  private Board after(Placement move) {
    return board.with(move.cell(), move.number());
  }

  /** Lists the other empty cells that a move takes its number away from. */
  private List<Cell> narrowed(Placement move) {
    Board after = after(move);
    return Lists.filter(
        board.cells(),
        cell -> !cell.equals(move.cell()) && !fitting(board, cell).equals(fitting(after, cell)));
  }

  private static Cell tightest(Board board) {
    List<Cell> empty = Lists.filter(board.cells(), cell -> board.numberAt(cell) == Board.EMPTY);
    return Collections.min(empty, Comparator.comparingInt(cell -> fitting(board, cell).size()));
  }

  private static List<Integer> fitting(Board board, Cell cell) {
    int packed = Packed.of(board);
    return Lists.filter(
        List.of(1, 2, 3, 4),
        number -> Packed.fits(packed, cell.row() * SudokuPuzzle.SIZE + cell.column(), number));
  }

  private static List<Mark> subject(Cell cell) {
    return List.of(new Mark(cell, Role.SUBJECT, 0));
  }

  private static Reason claim(String code, List<Integer> numbers, List<Mark> marks) {
    return new Claim(code, numbers, marks, List.of(), false, SudokuSentences.WORDING);
  }
}
