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
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.words.Phrase;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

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

  /** Says what a grid without border was taken for. The puzzle is null if it breaks a rule. */
  static Message howRead(@Nullable TrailPuzzle puzzle) {
    if (puzzle == null || puzzle.isSmallSquare()) {
      return Phrase.of("verdict.borderless");
    }
    return Phrase.of(
            puzzle.variant() == Variant.HEX ? "verdict.hexagons" : "verdict.borderless.sized")
        .with("size", Phrase.literal(puzzle.width() + "x" + puzzle.height()))
        .with("variant", Phrase.literal(puzzle.variant().label()))
        .withCount("rows", puzzle.height())
        .withCount("cells", puzzle.lastNumber());
  }

  /** Says so if a hidoku with too many solutions has just one without diagonals. */
  static Report withOtherVariant(Report report, TrailPuzzle hidoku, Budget budget) {
    Board givens = hidoku.givens();
    boolean tooMany = report.verdict() == Verdict.MULTIPLE || report.verdict() == Verdict.UNDECIDED;
    if (!tooMany || !TrailPuzzle.violationsOfGivens(Variant.NUMBRIX, givens).isEmpty()) {
      return report;
    }
    OptionalInt count =
        TrailSolver.countSolutions(TrailPuzzle.ofGivens(Variant.NUMBRIX, givens), 2, budget);
    return count.equals(OptionalInt.of(1))
        ? report.suggesting(Variant.NUMBRIX, Phrase.of("verdict.maybe-numbrix"))
        : report;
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
        spoiled
            .withNumber("number", move.number())
            .with("cell", history.state().puzzle().nameOf(move.cell()));
    return Phrase.sentences(List.of(TrailOutlook.DEAD_END, spoiled));
  }
}
