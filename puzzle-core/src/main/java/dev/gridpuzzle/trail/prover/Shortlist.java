package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;
import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.engine.Masks;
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

  /**
   * A placement with its proof.
   *
   * @param byCell whether the proof leaves the cell one number, rather than the number one cell
   * @param handicap what its grade adds to its cost
   */
  record Option(Proof proof, int number, long cell, boolean byCell, int handicap, int nearness) {
    int score() {
      return proof.cost() + handicap + (byCell ? CELL_CONCLUSION : 0);
    }
  }

  private final List<Option> options = new ArrayList<>();
  private final Knowledge board;
  private final int lastPlaced;
  private long mediumCells = Masks.ALL;
  private long hardCells = Masks.ALL;

  /** The player's last number is 0 if there is none. */
  Shortlist(Knowledge board, int lastPlaced) {
    this.board = board;
    this.lastPlaced = board.isPlaced(lastPlaced) ? lastPlaced : 0;
  }

  /** Notes which cells the medium and the hard grade would come to fill. */
  void preferGrades(long medium, long hard) {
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
    long numbers = known.numbersWith(1) & ~(earlier == null ? 0 : earlier.numbersWith(1));
    for (long rest = numbers; rest != 0; rest &= rest - 1) {
      int single = firstNumber(rest);
      considerNumber(trace.behind(numberBit(single), Masks.ALL), single, known.cells[single]);
    }
    long cells = known.cellsWithOneNumber() & ~(earlier == null ? 0 : earlier.cellsWithOneNumber());
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      long lonely = Long.lowestOneBit(rest);
      List<Round.Entry> entries = trace.behind(board.unplaced, lonely);
      Proof found = Proof.of(board, entries, now -> Masks.isSingle(now.numbersAt(lonely)));
      consider(found, firstNumber(known.numbersAt(lonely)), lonely, true);
    }
  }

  void considerNumber(List<Round.Entry> entries, int number, long cell) {
    consider(Proof.of(board, entries, now -> now.cells[number] == cell), number, cell, false);
  }

  private void consider(@Nullable Proof found, int number, long cell, boolean byCell) {
    if (found == null) {
      return;
    }
    int grades = (mediumCells & cell) != 0 ? 0 : (hardCells & cell) != 0 ? 1 : 2;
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
  int nearness(int number, long cell) {
    if (lastPlaced == 0 || (Masks.touching(board.cells[lastPlaced]) & cell) == 0) {
      return 0;
    }
    return number == lastPlaced + 1 ? 3 : number == lastPlaced - 1 ? 2 : 1;
  }
}
