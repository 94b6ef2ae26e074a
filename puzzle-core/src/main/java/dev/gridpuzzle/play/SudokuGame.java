package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.sudoku.SudokuAdvisor;
import dev.gridpuzzle.sudoku.SudokuHint;
import dev.gridpuzzle.sudoku.SudokuMistake;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuOffer;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuSolver;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Micro Sudoku, as a session plays it. */
record SudokuGame(SavedGame<SudokuState, SudokuMove> saved)
    implements Game<SudokuState, SudokuMove> {
  private static final int MISTAKES_SHOWN = 3;

  /** Chances are told to a tenth of a per cent, so a smaller cost would not show. */
  private static final double SMALLEST_COST = 0.001;

  @Override
  public SudokuGame with(SavedGame<SudokuState, SudokuMove> changed) {
    return new SudokuGame(changed);
  }

  @Override
  public int lastNumber() {
    return SudokuPuzzle.LAST_NUMBER;
  }

  @Override
  public boolean takesBackMoves() {
    return false;
  }

  @Override
  public SudokuMove placement(int number, Cell cell) {
    return new SudokuMove.Place(number, cell);
  }

  @Override
  public @Nullable SudokuMove erasure(int number) {
    return null;
  }

  @Override
  public List<Integer> choices() {
    return state().offer().map(SudokuOffer::choices).orElse(List.of());
  }

  @Override
  public Optional<RuleViolation> checkChoice(int number) {
    return state().checkChoice(number);
  }

  @Override
  public Hand goingOn(int from, int direction) {
    return Hand.EMPTY;
  }

  @Override
  public List<Cell> openCells(int number) {
    Board board = state().board();
    List<Cell> empty = Lists.filter(board.cells(), cell -> board.numberAt(cell) == Board.EMPTY);
    return Lists.filter(empty, cell -> SudokuPuzzle.violations(board.with(cell, number)).isEmpty());
  }

  @Override
  public BiPredicate<Integer, Cell> candidates() {
    return (number, cell) -> openCells(number).contains(cell);
  }

  @Override
  public boolean rulesOut(Placement placement, int mark, Cell cell) {
    Cell placed = placement.cell();
    int apart = Math.abs(placed.row() - cell.row()) + Math.abs(placed.column() - cell.column());
    return mark == placement.number() && apart == 1;
  }

  @Override
  public Ending ending() {
    if (state().status() == Status.WON) {
      return Ending.WON;
    }
    return state().passesUsed() > SudokuPuzzle.MAX_PASSES
        ? Ending.FOURTH_PASS
        : Ending.DEAL_RAN_OUT;
  }

  @Override
  public List<Message> afterword() {
    History<SudokuState, SudokuMove> history = saved.history();
    List<SudokuMistake> mistakes =
        Lists.filter(SudokuAdvisor.review(history), mistake -> mistake.cost() >= SMALLEST_COST);
    List<Message> messages = new ArrayList<>();
    messages.add(Phrase.of(mistakes.isEmpty() ? "review.flawless" : "review"));
    messages.addAll(mistakes.subList(0, Math.min(MISTAKES_SHOWN, mistakes.size())));
    messages.addAll(state().status() == Status.LOST ? lastChance(history) : List.of());
    return messages;
  }

  /** Names the last round in which a lost game could still have been won, and how. */
  private static List<Message> lastChance(History<SudokuState, SudokuMove> history) {
    OptionalInt movesToUndo = SudokuSolver.movesToUndo(history);
    if (movesToUndo.isEmpty()) {
      return List.of(Phrase.of("loss.hopeless"));
    }
    for (int i = 0; i < movesToUndo.getAsInt(); i++) {
      history = history.undo();
    }
    List<Message> messages = new ArrayList<>();
    messages.add(Phrase.of("loss.last-chance").withCount("round", history.state().round()));
    messages.addAll(SudokuSolver.winningLine(history.state()));
    return messages;
  }

  @Override
  public Lesson<SudokuMove> lesson(Budget budget) {
    SudokuHint uniform = SudokuAdvisor.hint(state()).orElseThrow();
    // A deal that came as a link or in a set has lost its label, but not its grade.
    Optional<Difficulty> grade =
        saved.difficulty().or(() -> SudokuSolver.analyze(state().puzzle()).difficulty());
    SudokuHint hint = grade.map(uniform::forDealOf).orElse(uniform);
    return Lesson.of(state().board(), hint.nudge(), List.of(hint.reasons()), hint, hint.move());
  }

  @Override
  public Notice check(Budget budget) {
    return Notice.refusing("play.no-check");
  }

  @Override
  public Notice solution(Budget budget) {
    return Notice.refusing("play.no-check");
  }
}
