package dev.gridpuzzle.cli.play;

import dev.gridpuzzle.History;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuSolver;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailHint;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What both the typed and the full-screen game tell a player who asks. */
public final class Advice {
  private Advice() {}

  /** Returns the hint, and then the reasons for it. */
  public static List<String> sentences(TrailHint hint, Notation notation) {
    List<String> sentences = new ArrayList<>();
    sentences.add(hint.message(notation));
    hint.step().ifPresent(step -> sentences.addAll(step.explanation(notation)));
    return sentences;
  }

  /** Of several solutions, returns the one that the player is on the way to. */
  public static Optional<TrailState> solved(History<TrailState, TrailMove> history) {
    return won(history.state()).or(() -> won(history.start()));
  }

  private static Optional<TrailState> won(TrailState state) {
    for (TrailMove move : TrailSolver.solve(state).orElse(List.of())) {
      state = state.play(move).orElseThrow();
    }
    return state.status() == Status.WON ? Optional.of(state) : Optional.empty();
  }

  /** Names the last round in which a lost game could still have been won, and how. */
  public static List<String> lastChance(History<SudokuState, SudokuMove> history) {
    OptionalInt movesToUndo = SudokuSolver.movesToUndo(history);
    if (movesToUndo.isEmpty()) {
      return List.of("This deal could not have been won.");
    }
    for (int i = 0; i < movesToUndo.getAsInt(); i++) {
      history = history.undo();
    }
    List<String> lines = new ArrayList<>();
    lines.add("You could still have won in round " + history.state().round() + ":");
    Round.winningLine(history.state()).forEach(round -> lines.add(round.sentence()));
    return lines;
  }

  public static boolean ranOut(SudokuState state) {
    return state.status() == Status.LOST && state.passesUsed() <= SudokuPuzzle.MAX_PASSES;
  }

  /** Such as "Seed 7, easy", for a game that was generated. */
  public static Optional<String> label(SavedGame<?, ?> game) {
    return game.difficulty()
        .map(grade -> "Seed " + game.seed().orElseThrow() + ", " + grade.label());
  }
}
