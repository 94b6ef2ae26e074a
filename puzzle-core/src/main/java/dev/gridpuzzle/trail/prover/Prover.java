package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Choices;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.NumberSet;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.trail.model.Solutions;
import dev.gridpuzzle.trail.solving.Engines;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the next placement: an easy one if there is any, or else the shortest to explain. */
public final class Prover {
  /** With so few numbers missing, a hint may just say that they fit in only one way. */
  private static final int FEW_NUMBERS = 6;

  /** It says so only if every proof costs more than this. */
  private static final int FEW_NUMBERS_COST = 48;

  /** A direct proof of at most this cost is kept without looking for a trial. */
  private static final int SHORT = 60;

  /** The limit is higher if the hard grade can go on, since that grade promises no trials. */
  private static final int SHORT_BELOW_EXPERT = 100;

  /** A placement, the lowest grade that finds it, and its reasons in reading order. */
  public record Finding(int number, Cell cell, Difficulty grade, Explanation explanation) {}

  private final Position position;
  private final Position solution;

  /**
   * A position with several solutions may have more trials than could be made, and none that helps.
   */
  private final boolean ambiguous;

  private final Meter meter;
  private final Knowledge board;
  private final Shortlist shortlist;

  private Prover(Clues clues, Position position, Solutions found, int lastPlaced, Meter meter) {
    this.position = position;
    this.solution = found.solution(0);
    this.ambiguous = found.count() > 1 || !found.isDecided();
    this.meter = meter;
    this.board = new Knowledge(clues, position, new Workings(position.geometry(), meter));
    this.shortlist = new Shortlist(board, lastPlaced);
  }

  /**
   * Finds the next placement of an unfinished position.
   *
   * @param found one of its solutions, whose cells need no trial; if there may be a second, no
   *     trial is made
   * @param lastPlaced the player's last number, or 0
   * @return null if the meter runs out
   */
  public static @Nullable Finding next(
      Clues clues, Position position, Solutions found, int lastPlaced, Meter meter) {
    Finding finding = new Prover(clues, position, found, lastPlaced, meter).next();
    return meter.ranOut() ? null : finding;
  }

  private Finding next() {
    considerEasySteps();
    if (!shortlist.isEmpty()) {
      Shortlist.Option best = shortlist.best().get(0);
      return finding(best.number(), Difficulty.EASY, Teller.tell(board, best));
    }
    CellSet hardCells = Engines.cellsFilled(Difficulty.HARD, position).and(board.empty);
    shortlist.preferGrades(Engines.cellsFilled(Difficulty.MEDIUM, position), hardCells);
    Trace trace = new Trace(board);
    shortlist.consider(trace, null);
    exhaust(trace, shortlist, 0);
    if (shortlist.bestScore() > FEW_NUMBERS_COST
        && board.unplaced.size() <= FEW_NUMBERS
        && Engines.search(position, 2, meter).isUnique()) {
      int number = nearest();
      return unproved(number, Drafts.lastFew(board, number));
    }
    if (!ambiguous && shortlist.bestScore() > (hardCells.isEmpty() ? SHORT : SHORT_BELOW_EXPERT)) {
      new TrialSearch(board, solution, shortlist).run(trace);
    }
    if (!shortlist.isEmpty()) {
      return shortest(shortlist.best());
    }
    int number = Choices.tightest(trace.known().cells, trace.known().unplaced);
    return unproved(number, new Draft(board, "trail.search").number(number));
  }

  /** Places a number where the solution has it, for a single reason. */
  private Finding unproved(int number, Draft reason) {
    reason.mark(solution.cellOf(number), Role.FILLED, number);
    return finding(number, gradeOf(solution.cellOf(number)), Teller.alone(board, reason));
  }

  /** Adds rounds to a trace, and weighs what they decide, while that could beat the best so far. */
  static void exhaust(Trace trace, Shortlist shortlist, int costSoFar) {
    for (int least = costSoFar + Rule.REACH.words;
        least <= shortlist.bestScore() && trace.known().workings.mayGoOn();
        least += Rule.REACH.words) {
      Knowledge earlier = trace.known();
      if (!trace.advance(false)) {
        return;
      }
      shortlist.consider(trace, earlier);
    }
  }

  /** Looks for numbers that have one cell left after one round of narrowing. */
  private void considerEasySteps() {
    NumberSet missing = board.unplaced;
    for (int number = missing.first(); number != END; number = missing.after(number)) {
      if (board.cells[number].isSingle()) {
        shortlist.considerNumber(List.of(), number, board.cells[number].first());
        continue;
      }
      CellSet cell =
          board
              .cells[number]
              .and(board.geometry.touching(board.cells[number - 1]))
              .and(board.geometry.touching(board.cells[number + 1]));
      if (cell.isSingle() && shortlist.bestScore() > 0) {
        NumberSet before = missing.contains(number - 1) ? NumberSet.of(number - 1) : NumberSet.NONE;
        NumberSet after = missing.contains(number + 1) ? NumberSet.of(number + 1) : NumberSet.NONE;
        for (NumberSet neighbours : List.of(before, after, before.or(after))) {
          Deduction touch = Deduction.touch(number, neighbours);
          shortlist.considerNumber(
              List.of(new Round.Entry(touch, touch.effect(board), null)), number, cell.first());
        }
      }
    }
  }

  private int nearest() {
    int best = board.unplaced.first();
    for (int number = best; number != END; number = board.unplaced.after(number)) {
      if (shortlist.nearness(number, solution.cellOf(number))
          > shortlist.nearness(best, solution.cellOf(best))) {
        best = number;
      }
    }
    return best;
  }

  /** A step is graded apart from its proof, so that the hardest step has the puzzle's grade. */
  private Difficulty gradeOf(int cell) {
    return Engines.grade(position, solution, CellSet.of(cell), ambiguous ? Meter.usedUp() : meter);
  }

  /** Counts the words in English, so that a hint is the same in every language. */
  private Finding shortest(List<Shortlist.Option> options) {
    List<Explanation> told = Lists.map(options, option -> Teller.tell(board, option));
    List<Integer> weights = new ArrayList<>();
    for (int i = 0; i < options.size(); i++) {
      weights.add(options.size() == 1 ? 0 : weight(options.get(i), told.get(i)));
    }
    int best = weights.indexOf(Collections.min(weights));
    return finding(options.get(best).number(), gradeOf(options.get(best).cell()), told.get(best));
  }

  private static int weight(Shortlist.Option option, Explanation told) {
    int weight = option.handicap() + option.proof().checking() - option.nearness();
    weight += told.reasons().size() > Explanation.FEW_REASONS ? SHORT : 0;
    return weight + Lists.sum(told.reasons(), Prover::words);
  }

  private static int words(Reason reason) {
    return reason.code().equals("trail.colours")
        ? Rule.COLOURS.words
        : Prose.countWords(reason.in(Language.english()));
  }

  private Finding finding(int number, Difficulty grade, Explanation explanation) {
    return new Finding(number, board.geometry.cellAt(solution.cellOf(number)), grade, explanation);
  }
}
