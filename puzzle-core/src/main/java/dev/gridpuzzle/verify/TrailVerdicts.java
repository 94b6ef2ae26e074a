package dev.gridpuzzle.verify;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailAdvisor;
import dev.gridpuzzle.trail.TrailAnalysis;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailOutlook;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.words.Phrase;
import dev.gridpuzzle.words.TrailWords;
import java.util.List;
import java.util.OptionalInt;

/** The verdicts on trails. They come from the same searches as hints do, so the two agree. */
final class TrailVerdicts {
  private TrailVerdicts() {}

  static Report of(TrailPuzzle puzzle, Budget budget) {
    Report.Builder report = new Report.Builder();
    report.id = TrailFormat.id(puzzle);
    Board givens = puzzle.givens();
    if (givens.isFull()) {
      report.board = givens;
      report.solution = givens;
      return report.build(Verdict.SOLVED, Phrase.of("verdict.full-grid"));
    }
    TrailAnalysis analysis = TrailSolver.analyze(puzzle, budget);
    report.difficulty = analysis.difficulty().orElse(null);
    report.effort = analysis.effort();
    report.level = analysis.level();
    report.solution = analysis.solutions().isEmpty() ? null : analysis.solutions().get(0);
    Verdict verdict =
        switch (analysis.outcome()) {
          case UNIQUE -> Verdict.UNIQUE;
          case MULTIPLE -> Verdict.MULTIPLE;
          case UNSOLVABLE -> Verdict.UNSOLVABLE;
          case UNDECIDED -> Verdict.UNDECIDED;
        };
    return report.build(verdict, analysis);
  }

  static Report of(History<TrailState, TrailMove> history, Budget budget) {
    TrailState state = history.state();
    Report.Builder report = new Report.Builder();
    report.id = TrailFormat.id(state.puzzle());
    report.board = state.board();
    // At most two calls search, so each gets half the steps.
    Budget half =
        budget.steps().isEmpty()
            ? budget
            : Budget.ofSteps(Math.max(1, budget.steps().getAsInt() / 2));
    TrailOutlook outlook = TrailAdvisor.check(state, half);
    if (outlook == TrailOutlook.SOLVED || outlook == TrailOutlook.COMPLETABLE) {
      report.solution = TrailSolver.complete(state, half).orElseThrow();
    }

    return switch (outlook) {
      case SOLVED -> report.build(Verdict.SOLVED, outlook);
      case COMPLETABLE -> report.build(Verdict.IN_PROGRESS, outlook);
      case DEAD_END ->
          report.build(Verdict.DEAD_END, deadEnd(history, TrailSolver.movesToUndo(history, half)));
      case UNDECIDED -> report.build(Verdict.UNDECIDED, outlook);
    };
  }

  private static Message deadEnd(History<TrailState, TrailMove> history, OptionalInt movesToUndo) {
    if (movesToUndo.isEmpty()) {
      return TrailOutlook.DEAD_END;
    }
    List<TrailMove> moves = history.moves();
    int index = moves.size() - movesToUndo.getAsInt();
    // Erasing never spoils a game.
    TrailMove.Place move = (TrailMove.Place) moves.get(index);
    Phrase spoiled = Phrase.of("verdict.spoiled").withCount("move", index + 1);
    spoiled =
        spoiled.withNumber("number", move.number()).with("cell", TrailWords.cell(move.cell()));
    return Sentences.join(List.of(TrailOutlook.DEAD_END, spoiled));
  }
}
