package dev.gridpuzzle.cli.play;

import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuOffer;
import dev.gridpuzzle.sudoku.SudokuSolver;
import dev.gridpuzzle.sudoku.SudokuState;
import java.util.ArrayList;
import java.util.List;

/** One round of a line of play in Micro Sudoku. */
public record Round(int number, SudokuOffer offer, SudokuMove move) {
  /** Returns a win with the fewest passes; no rounds if there is none. */
  public static List<Round> winningLine(SudokuState state) {
    List<Round> rounds = new ArrayList<>();
    for (SudokuMove move : SudokuSolver.solve(state).orElse(List.of())) {
      int number = state.round() + rounds.size();
      rounds.add(new Round(number, state.puzzle().offers().get(number), move));
    }
    return rounds;
  }

  public String sentence() {
    String action =
        move instanceof SudokuMove.Place place
            ? "place %s in row %s, column %s"
                .formatted(place.number(), place.cell().row(), place.cell().column())
            : "pass";
    return "Round %s offers %s, %s: %s.".formatted(number, offer.first(), offer.second(), action);
  }
}
