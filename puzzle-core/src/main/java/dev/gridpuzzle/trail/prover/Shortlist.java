package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.NumberSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the placements with the best proofs so far. */
final class Shortlist {
  /** A step of a higher grade must be this many words shorter to be preferred. */
  private static final int WORDS_PER_GRADE = 8;

  /** The conclusion about a cell is a longer sentence than that about a number. */
  private static final int CELL_CONCLUSION = 4;

  /** Costs are only estimates, so a few close rivals are kept to have their words counted. */
  private static final int MOST_KEPT = 5;

  private static final int CLOSE = 14;

  /** Few proofs become more than this many times shorter when their needless deductions go. */
  private static final int MOST_SHORTENING = 2;

  /**
   * A placement with its proof.
   *
   * @param byCell whether the proof leaves the cell one number, rather than the number one cell
   * @param handicap what its grade adds to its cost
   */
  record Option(Proof proof, int number, int cell, boolean byCell, int handicap, int nearness) {
    int score() {
      return proof.cost() + handicap + (byCell ? CELL_CONCLUSION : 0);
    }
  }

  private final List<Option> options = new ArrayList<>();
  private final Knowledge board;
  private final int lastPlaced;
  private CellSet mediumCells;
  private CellSet hardCells;

  /** The player's last number is 0 if there is none. */
  Shortlist(Knowledge board, int lastPlaced) {
    this.board = board;
    this.mediumCells = board.empty;
    this.hardCells = board.empty;
    this.lastPlaced = board.isPlaced(lastPlaced) ? lastPlaced : 0;
  }

  /** Notes which cells the medium and the hard grade would come to fill. */
  void preferGrades(CellSet medium, CellSet hard) {
    mediumCells = medium;
    hardCells = hard;
  }

  boolean isEmpty() {
    return options.isEmpty();
  }

  int bestScore() {
    return options.isEmpty() ? Integer.MAX_VALUE : options.get(0).score();
  }

  /** Returns the best option, and those that come close to it. */
  List<Option> best() {
    return Lists.filter(options, option -> option.score() <= bestScore() + CLOSE);
  }

  /** Weighs each placement that a trace decides now, and did not decide earlier. */
  void consider(Trace trace, @Nullable Knowledge earlier) {
    Knowledge known = trace.known();
    NumberSet numbers =
        known.numbersWith(1).minus(earlier == null ? NumberSet.NONE : earlier.numbersWith(1));
    for (int single = numbers.first(); single != END; single = numbers.after(single)) {
      considerNumber(
          trace.behind(NumberSet.of(single), board.empty), single, known.cells[single].first());
    }
    CellSet cells =
        known
            .cellsWithOneNumber()
            .minus(earlier == null ? CellSet.NONE : earlier.cellsWithOneNumber());
    for (int cell = cells.first(); cell != END; cell = cells.after(cell)) {
      considerCell(
          trace.behind(board.unplaced, CellSet.of(cell)), known.numbersAt(cell).first(), cell);
    }
  }

  private void considerCell(List<Round.Entry> entries, int number, int cell) {
    if (couldCompete(entries)) {
      consider(Proof.of(board, entries, now -> now.numbersAt(cell).isSingle()), number, cell, true);
    }
  }

  void considerNumber(List<Round.Entry> entries, int number, int cell) {
    if (couldCompete(entries)) {
      consider(
          Proof.of(board, entries, now -> now.cells[number].equals(CellSet.of(cell))),
          number,
          cell,
          false);
    }
  }

  /** Shortening a proof takes most of a hint's time, so it is spared where it will hardly help. */
  private boolean couldCompete(List<Round.Entry> entries) {
    return isEmpty()
        || (!board.workings.hasEnded()
            && Lists.sum(entries, Round.Entry::cost) <= MOST_SHORTENING * (bestScore() + CLOSE));
  }

  private void consider(@Nullable Proof found, int number, int cell, boolean byCell) {
    if (found == null) {
      return;
    }
    int grades = mediumCells.contains(cell) ? 0 : hardCells.contains(cell) ? 1 : 2;
    Option option =
        new Option(found, number, cell, byCell, WORDS_PER_GRADE * grades, nearness(number, cell));
    for (Option known : options) {
      boolean same = known.number() == number && known.byCell() == byCell;
      if (same && known.proof().deductions.equals(found.deductions)) {
        return;
      }
    }
    options.add(option);
    options.sort(Comparator.comparingInt(Option::score).thenComparingInt(each -> -each.nearness()));
    options.subList(Math.min(MOST_KEPT, options.size()), options.size()).clear();
  }

  /** Breaks ties among cells beside the last move: best the next number, then the one before. */
  int nearness(int number, int cell) {
    if (lastPlaced == 0 || !board.geometry.around(cell).intersects(board.cells[lastPlaced])) {
      return 0;
    }
    return number == lastPlaced + 1 ? 3 : number == lastPlaced - 1 ? 2 : 1;
  }
}
