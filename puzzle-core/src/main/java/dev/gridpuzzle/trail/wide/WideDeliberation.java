package dev.gridpuzzle.trail.wide;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Choices;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.NumberSet;
import dev.gridpuzzle.trail.model.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How a model person finds the next placement where no move is plain: by counting steps from placed
 * numbers, and by narrowing round after round. It notes how many facts the simplest placement
 * takes.
 */
final class WideDeliberation {
  /** The numbers of the simplest placements; none if narrowing finds no placement. */
  NumberSet simplest = NumberSet.NONE;

  /** How many facts each of them rests on, the conclusion included. */
  int facts = Integer.MAX_VALUE;

  /** The cells of all placements found on the way, however many facts they take. */
  CellSet decided = CellSet.NONE;

  private final Geometry geometry;
  private final NumberSet missing;
  private final CellSet[] reach;
  private final List<CellSet[]> rounds = new ArrayList<>();

  WideDeliberation(Filling board) {
    geometry = board.geometry;
    missing = board.missing;
    reach = Choices.reach(geometry, board.open, missing, board.empty);
    for (int each = missing.first(); each != END; each = missing.after(each)) {
      reach[each] = reach[each].and(board.colours.cellsOf(each));
    }
    rounds.add(board.open);
    weigh(board.open);
    // A placement that shows only in a later round takes a fact for each round.
    while (facts > rounds.size() + 1 && facts > Tally.FEW_FACTS) {
      CellSet[] cells = narrowed(last());
      if (Arrays.equals(cells, last())) {
        break;
      }
      rounds.add(cells);
      weigh(cells);
    }
  }

  CellSet[] last() {
    return rounds.get(rounds.size() - 1);
  }

  private CellSet[] narrowed(CellSet[] cells) {
    CellSet[] next = cells.clone();
    for (int each = missing.first(); each != END; each = missing.after(each)) {
      next[each] =
          cells[each]
              .and(reach[each])
              .and(geometry.touching(cells[each - 1]))
              .and(geometry.touching(cells[each + 1]));
    }
    return next;
  }

  /** Weighs the placements that a round has newly decided. */
  private void weigh(CellSet[] cells) {
    CellSet earlier = decided;
    CellSet withOneNumber = Choices.cellsWithOneOf(geometry, cells, missing).minus(earlier);
    for (int each = missing.first(); each != END; each = missing.after(each)) {
      if (cells[each].isSingle() && !cells[each].intersects(earlier)) {
        CellSet others = geometry.all().minus(cells[each]);
        note(each, cells[each], factsBehind(NumberSet.of(each), others, 1));
      }
      if (cells[each].intersects(withOneNumber)) {
        CellSet lonely = cells[each].and(withOneNumber);
        note(each, lonely, rounds.size() == 1 ? 1 : factsForCell(each, lonely));
      }
    }
  }

  private void note(int itsNumber, CellSet cell, int itsFacts) {
    decided = decided.or(cell);
    if (itsFacts <= facts) {
      simplest = (itsFacts == facts ? simplest : NumberSet.NONE).with(itsNumber);
      facts = itsFacts;
    }
  }

  /** Counts the facts that leave a cell one number. All numbers too far away count as one fact. */
  private int factsForCell(int holder, CellSet cell) {
    NumberSet others =
        missing.where(each -> each != holder && rounds.get(0)[each].intersects(cell));
    NumberSet rivals = others.where(each -> reach[each].intersects(cell));
    return factsBehind(rivals, cell, rivals.equals(others) ? 1 : 2);
  }

  /** Adds to the known facts one for each narrowing that keeps the numbers out of the cells. */
  private int factsBehind(NumberSet numbers, CellSet cells, int known) {
    CellSet[] wanted = new CellSet[reach.length];
    Arrays.fill(wanted, CellSet.NONE);
    for (int each = numbers.first(); each != END; each = numbers.after(each)) {
      wanted[each] = cells;
    }
    int count = known;
    NumberSet involved = numbers;
    for (int round = rounds.size() - 1; round > 0 && count <= facts; round--) {
      CellSet[] before = rounds.get(round - 1);
      CellSet[] earlier = wanted.clone();
      NumberSet some = involved;
      for (int each = some.first(); each != END; each = some.after(each)) {
        CellSet lost = wanted[each].and(before[each]).minus(rounds.get(round)[each]);
        if (lost.isEmpty()) {
          continue;
        }
        CellSet byPredecessor = lost.minus(geometry.touching(before[each - 1]));
        CellSet bySuccessor = lost.minus(geometry.touching(before[each + 1]));
        if (round == 1) {
          count +=
              byPredecessor.or(bySuccessor).equals(lost) || !lost.intersects(reach[each]) ? 1 : 2;
        } else {
          count++;
          byPredecessor = bySuccessor.equals(lost) ? CellSet.NONE : byPredecessor;
          earlier[each - 1] = earlier[each - 1].or(geometry.touching(byPredecessor));
          earlier[each + 1] = earlier[each + 1].or(geometry.touching(lost.minus(byPredecessor)));
          involved = involved.or(NumberSet.range(Math.max(1, each - 1), each + 1).and(missing));
        }
      }
      wanted = earlier;
    }
    return count;
  }
}
