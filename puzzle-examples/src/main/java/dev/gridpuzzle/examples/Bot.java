package dev.gridpuzzle.examples;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailState;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Wins either puzzle through {@link GameState} alone, by trying moves and backing out. */
public final class Bot<S extends GameState<S, M>, M extends Move> {
  private final Set<S> seen = new HashSet<>();

  private Bot() {}

  public static void main(String[] args) {
    long seed = args.length == 0 ? 7 : Long.parseLong(args[0]);
    show("Trail", TrailState.of(TrailGenerator.standard().generate(seed).puzzle()));
    show("Micro Sudoku", SudokuState.of(SudokuGenerator.standard().generate(seed).puzzle()));
  }

  private static <S extends GameState<S, M>, M extends Move> void show(String name, S start) {
    History<S, M> game = win(start).orElseThrow();
    System.out.println(name + " won in " + game.moves().size() + " moves: " + game.state().board());
  }

  /** Returns a won game, or empty if there is none. */
  public static <S extends GameState<S, M>, M extends Move> Optional<History<S, M>> win(S start) {
    return new Bot<S, M>().search(History.of(start));
  }

  private Optional<History<S, M>> search(History<S, M> game) {
    if (game.state().status() == Status.WON) {
      return Optional.of(game);
    }
    for (M move : seen.add(game.state()) ? worthTrying(game.state()) : List.<M>of()) {
      Optional<History<S, M>> won = search(game.play(move).orElseThrow());
      if (won.isPresent()) {
        return won;
      }
    }
    return Optional.empty();
  }

  /**
   * In a game that allows a pass, a later round may offer other moves, so all are tried. Otherwise
   * every cell needs one of its present moves, and the cell with the fewest is enough.
   */
  private List<M> worthTrying(S state) {
    List<M> moves = state.legalMoves();
    Board board = state.board();
    if (moves.stream()
        .anyMatch(
            move ->
                !(move instanceof Placement)
                    && state.play(move).orElseThrow().board().equals(board))) {
      return moves;
    }
    return board.cells().stream()
        .filter(cell -> board.numberAt(cell) == Board.EMPTY)
        .map(
            cell ->
                moves.stream()
                    .filter(move -> move instanceof Placement p && p.cell().equals(cell))
                    .toList())
        .min(Comparator.comparingInt(List::size))
        .orElse(List.of());
  }
}
