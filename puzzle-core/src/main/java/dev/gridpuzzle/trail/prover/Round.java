package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;
import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Propagation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every deduction that rules something out, given what was known before the round. */
final class Round {

  /** It takes a sentence to say which cells a run must fill, and a clause to use them. */
  private static final int REQUIRED_CELLS = 24;

  /** A cell's numbers are worth listing only if they make this few stretches, such as 12 to 14. */
  private static final int MOST_STRETCHES = 6;

  /** One sentence has room for this many numbers, each with its neighbour. */
  private static final int MOST_FAR_LINES = 5;

  /** A deduction with its effect, and for a failed trial the proof. */
  record Entry(Deduction deduction, Effect effect, @Nullable Proof trial) {
    int cost() {
      return trial == null ? deduction.cost() : trial.cost();
    }
  }

  final Knowledge before;
  final List<Entry> entries = new ArrayList<>();

  Round(Knowledge before) {
    this.before = before;
  }

  Knowledge after() {
    Knowledge after = new Knowledge(before);
    entries.forEach(entry -> after.apply(entry.effect()));
    return after;
  }

  void addEliminations() {
    for (long rest = before.unplaced; rest != 0; rest &= rest - 1) {
      addForNumber(firstNumber(rest));
    }
    for (long rest = before.empty; rest != 0; rest &= rest - 1) {
      addForCell(Long.lowestOneBit(rest));
    }
    for (long rest = before.unplaced; rest != 0; rest &= ~before.run(firstNumber(rest))) {
      addRoutes(firstNumber(rest), 0);
      if (Routes.required(before, firstNumber(rest)) != 0) {
        addRoutes(firstNumber(rest), Masks.ALL);
      }
    }
    for (long rest = before.empty; rest != 0; ) {
      add(Deduction.aboutCell(Rule.POCKET, Long.lowestOneBit(rest)));
      rest &= ~Pockets.around(before, Long.lowestOneBit(rest));
    }
    addGroups(0, 0, before.numbersWith(2) | before.numbersWith(3));
  }

  /** Placements come last in a round, since they change the runs that other rules look at. */
  void addPlacements() {
    long singles = before.numbersWith(1);
    for (long rest = singles; rest != 0; rest &= rest - 1) {
      add(Deduction.aboutNumber(Rule.ONLY_CELL, firstNumber(rest)));
    }
    long otherCells = before.cellsWithOneNumber() & ~Propagation.cellsOf(before.cells, singles);
    for (long rest = otherCells; rest != 0; rest &= rest - 1) {
      add(Deduction.aboutCell(Rule.ONLY_NUMBER, Long.lowestOneBit(rest)));
    }
  }

  private void addForNumber(int number) {
    long cells = before.cells[number];
    long neighbours = 0;
    for (int neighbour = number - 1; neighbour <= number + 1; neighbour += 2) {
      if (before.isMissing(neighbour) && (cells & ~Masks.touching(before.cells[neighbour])) != 0) {
        neighbours |= numberBit(neighbour);
        add(Deduction.touch(number, numberBit(neighbour)));
      }
    }
    if (Long.bitCount(neighbours) == 2) {
      add(Deduction.touch(number, neighbours));
    }
    if ((cells & ~before.reach(number)) != 0) {
      add(Deduction.aboutNumber(Rule.DISTANCE, number));
    }
  }

  private void addForCell(long cell) {
    long numbers = before.numbersAt(cell);
    long reaching = numbers & Deduction.reaching(before, cell);
    int stretches = Long.bitCount(reaching & ~(reaching << 1));
    if (reaching != numbers && stretches <= MOST_STRETCHES) {
      add(Deduction.reach(cell, stretches));
    }
    for (long far = Deduction.outOfTouch(before, cell, numbers); Long.bitCount(far) >= 2; ) {
      long some = 0;
      for (; far != 0 && Long.bitCount(some) < MOST_FAR_LINES; far &= far - 1) {
        some |= Long.lowestOneBit(far);
      }
      add(Deduction.farLines(cell, some));
    }
    if (Long.bitCount(Masks.touching(cell) & before.empty) <= 1) {
      add(Deduction.aboutCell(Rule.WAYS, cell));
    }
  }

  private void addRoutes(int first, long mayRequire) {
    Routes routes = Routes.of(before, first, mayRequire);
    if (routes == null) {
      return;
    }
    int extra = mayRequire == 0 ? 0 : REQUIRED_CELLS + Long.bitCount(routes.required);
    int checking = routes.tries / 2;
    for (int number = first; before.isMissing(number); number++) {
      if (routes.cellsOf(number) != before.cells[number]) {
        Deduction route = Deduction.aboutRun(Rule.ROUTE, number, mayRequire, extra, checking);
        add(route, route.effect(before, routes));
      }
    }
    Deduction needs = Deduction.aboutRun(Rule.ROUTE_NEEDS, first, mayRequire, extra, checking);
    add(needs, needs.effect(before, routes));
  }

  /** Grows a group by each number that keeps it within three cells. */
  private void addGroups(long group, long cells, long others) {
    if (group != 0 && Long.bitCount(group) == Long.bitCount(cells)) {
      add(Deduction.group(group));
      return;
    }
    for (long rest = others; rest != 0; rest &= rest - 1) {
      long more = cells | before.cells[firstNumber(rest)];
      if (Long.bitCount(more) <= 3) {
        addGroups(group | Long.lowestOneBit(rest), more, rest & (rest - 1));
      }
    }
  }

  private void add(Deduction deduction) {
    add(deduction, deduction.effect(before));
  }

  private void add(Deduction deduction, Effect effect) {
    if (before.isChangedBy(effect)) {
      entries.add(new Entry(deduction, effect, null));
    }
  }
}
