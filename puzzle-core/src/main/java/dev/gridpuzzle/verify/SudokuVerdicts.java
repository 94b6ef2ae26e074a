package dev.gridpuzzle.verify;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.sudoku.SudokuAnalysis;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuSolver;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.words.Phrase;
import dev.gridpuzzle.words.SudokuSentences;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The verdicts on deals, 3x3 boards and saved games of Micro Sudoku. */
final class SudokuVerdicts {
  private SudokuVerdicts() {}

  static Report of(SudokuPuzzle deal) {
    SudokuAnalysis analysis = SudokuSolver.analyze(deal);
    Report.Builder report = new Report.Builder();
    report.id = SudokuFormat.id(deal);
    report.difficulty = analysis.difficulty().orElse(null);
    analysis.solution().ifPresent(line -> addWin(report, SudokuState.of(deal), line));
    return report.build(analysis.isWinnable() ? Verdict.WINNABLE : Verdict.UNWINNABLE, analysis);
  }

  static Report of(Board board) {
    Report.Builder report = new Report.Builder();
    report.board = board;
    report.solution = SudokuSolver.complete(board).orElse(null);
    if (board.isFull()) {
      return report.build(Verdict.SOLVED, Phrase.of("verdict.full-board"));
    }
    return report.solution == null
        ? report.build(Verdict.DEAD_END, Phrase.of("verdict.board-dead-end"))
        : report.build(Verdict.IN_PROGRESS, Phrase.of("verdict.board-open"));
  }

  static Report of(History<SudokuState, SudokuMove> history) {
    SudokuState state = history.state();
    Report.Builder report = new Report.Builder();
    report.id = SudokuFormat.id(state.puzzle());
    report.board = state.board();
    if (state.status() == Status.LOST) {
      return report.build(
          Verdict.LOST, Phrase.of("verdict.lost").withCount("round", state.round() - 1));
    }
    Optional<List<SudokuMove>> line = SudokuSolver.solve(state);
    if (line.isEmpty()) {
      return report.build(
          Verdict.DEAD_END, Phrase.of("verdict.game-dead-end").with("cause", spoiler(history)));
    }
    addWin(report, state, line.get());
    return state.status() == Status.WON
        ? report.build(Verdict.SOLVED, Phrase.of("verdict.won"))
        : report.build(
            Verdict.IN_PROGRESS, Phrase.of("verdict.game-open").withCount("round", state.round()));
  }

  private static void addWin(Report.Builder report, SudokuState from, List<SudokuMove> line) {
    SudokuState state = from;
    for (SudokuMove move : line) {
      state = state.play(move).orElseThrow();
    }
    report.solution = state.board();
    report.minPasses = OptionalInt.of(state.passesUsed() - from.passesUsed());
  }

  private static Message spoiler(History<SudokuState, SudokuMove> history) {
    OptionalInt movesToUndo = SudokuSolver.movesToUndo(history);
    if (movesToUndo.isEmpty()) {
      return Phrase.of("verdict.never-winnable");
    }
    int round = history.state().round() - movesToUndo.getAsInt();
    return Phrase.of("verdict.spoiled-round")
        .withCount("move", round + 1)
        .withCount("round", round)
        .with("played", SudokuSentences.move("review", history.moves().get(round)));
  }
}
