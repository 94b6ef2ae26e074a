package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Choices;
import dev.gridpuzzle.trail.model.NumberSet;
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
    NumberSet missing = before.unplaced;
    if (before.geometry.alternatesColours()) {
      add(Deduction.COLOURS);
    }
    for (int number = missing.first(); number != END; number = missing.after(number)) {
      addForNumber(number);
    }
    for (int cell = before.empty.first(); cell != END; cell = before.empty.after(cell)) {
      addForCell(cell);
    }
    for (int first = missing.first(); first != END; first = before.afterRun(first, missing)) {
      addRoutes(first, CellSet.NONE);
      if (!Routes.required(before, first, before.empty).isEmpty()) {
        addRoutes(first, before.geometry.all());
      }
    }
    for (CellSet rest = before.empty; !rest.isEmpty(); ) {
      CellSet pocket = Pockets.around(before, rest.first());
      add(Deduction.aboutCell(Rule.POCKET, rest.first()), Pockets.effect(before, pocket));
      rest = rest.minus(pocket);
    }
    NumberSet small = before.numbersWith(2).or(before.numbersWith(3));
    addGroups(NumberSet.NONE, CellSet.NONE, small, small.first());
  }

  /** Placements come last in a round, since they change the runs that other rules look at. */
  void addPlacements() {
    NumberSet singles = before.numbersWith(1);
    for (int number = singles.first(); number != END; number = singles.after(number)) {
      add(Deduction.aboutNumber(Rule.ONLY_CELL, number));
    }
    CellSet others = before.cellsWithOneNumber().minus(Choices.cellsOf(before.cells, singles));
    for (int cell = others.first(); cell != END; cell = others.after(cell)) {
      add(Deduction.aboutCell(Rule.ONLY_NUMBER, cell));
    }
  }

  private void addForNumber(int number) {
    CellSet cells = before.cells[number];
    NumberSet neighbours = NumberSet.NONE;
    for (int neighbour = number - 1; neighbour <= number + 1; neighbour += 2) {
      if (before.isMissing(neighbour)
          && !before.geometry.touching(before.cells[neighbour]).containsAll(cells)) {
        neighbours = neighbours.with(neighbour);
        add(Deduction.touch(number, NumberSet.of(neighbour)));
      }
    }
    if (neighbours.size() == 2) {
      add(Deduction.touch(number, neighbours));
    }
    if (!before.reach(number).containsAll(cells)) {
      add(Deduction.aboutNumber(Rule.DISTANCE, number));
    }
  }

  private void addForCell(int cell) {
    NumberSet numbers = before.numbersAt(cell);
    NumberSet reaching = numbers.and(before.reaching(cell));
    if (!reaching.equals(numbers) && reaching.stretches() <= MOST_STRETCHES) {
      add(Deduction.reach(cell, reaching.stretches()));
    }
    for (NumberSet far = Deduction.outOfTouch(before, cell, numbers); far.size() >= 2; ) {
      NumberSet some = NumberSet.NONE;
      for (int each = far.first();
          each != END && some.size() < MOST_FAR_LINES;
          each = far.after(each)) {
        some = some.with(each);
      }
      add(Deduction.farLines(cell, some));
      far = far.minus(some);
    }
    if (before.emptyAround(cell).size() <= 1) {
      add(Deduction.aboutCell(Rule.WAYS, cell));
    }
  }

  private void addRoutes(int first, CellSet mayRequire) {
    Routes routes = Routes.of(before, first, mayRequire);
    if (routes == null) {
      return;
    }
    int extra = mayRequire.isEmpty() ? 0 : REQUIRED_CELLS + routes.required.size();
    int checking = routes.tries / 2;
    for (int number = first; before.isMissing(number); number++) {
      if (!routes.cellsOf(number).equals(before.cells[number])) {
        Deduction route = Deduction.aboutRun(Rule.ROUTE, number, mayRequire, extra, checking);
        add(route, route.effect(before, routes));
      }
    }
    Deduction needs = Deduction.aboutRun(Rule.ROUTE_NEEDS, first, mayRequire, extra, checking);
    add(needs, needs.effect(before, routes));
  }

  /** Grows a group by each number, from one on, that keeps it within three cells. */
  private void addGroups(NumberSet group, CellSet cells, NumberSet among, int from) {
    if (!group.isEmpty() && group.size() == cells.size()) {
      add(Deduction.group(group));
      return;
    }
    for (int number = from; number != END; number = among.after(number)) {
      // Sets of two or three cells that share none make four at least.
      if (group.isEmpty() || cells.intersects(before.cells[number])) {
        CellSet more = cells.or(before.cells[number]);
        if (more.size() <= 3) {
          addGroups(group.with(number), more, among, among.after(number));
        }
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
