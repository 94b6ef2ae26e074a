package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.NumberSet;
import dev.gridpuzzle.words.Claim;
import java.util.ArrayList;
import java.util.List;

/** A reason while its numbers and cells are gathered. */
final class Draft {
  final String code;
  final List<Integer> numbers = new ArrayList<>();
  final List<Reason.Mark> marks = new ArrayList<>();

  /** Earlier reasons that it rests on, besides those that its deduction reads. */
  final List<Reason> grounds = new ArrayList<>();

  private final Knowledge known;

  Draft(Knowledge known, String code) {
    this.known = known;
    this.code = code;
  }

  Draft number(int number) {
    numbers.add(number);
    return this;
  }

  Draft numbers(NumberSet set) {
    for (int number = set.first(); number != END; number = set.after(number)) {
      numbers.add(number);
    }
    return this;
  }

  Draft mark(int cell, Role role, int number) {
    marks.add(new Reason.Mark(known.geometry.cellAt(cell), role, number));
    return this;
  }

  Draft mark(CellSet cells, Role role, int number) {
    for (int cell = cells.first(); cell != END; cell = cells.after(cell)) {
      mark(cell, role, number);
    }
    return this;
  }

  /** Marks the cells of those of some numbers that are placed. */
  Draft placed(int... candidates) {
    for (int number : candidates) {
      mark(known.isPlaced(number) ? known.cells[number] : CellSet.NONE, Role.PLACED, number);
    }
    return this;
  }

  /** Marks the clues that some numbers have. */
  Draft clues(NumberSet set) {
    NumberSet owners = set.and(known.clues.numbers);
    for (int number = owners.first(); number != END; number = owners.after(number)) {
      marks.add(new Reason.Mark(known.clues.place(number), Role.CLUE, number));
    }
    return this;
  }

  Draft restingOn(List<Reason> earlier) {
    grounds.addAll(earlier);
    return this;
  }

  Claim claim(List<Reason> premises, boolean supposed) {
    return new Claim(code, numbers, marks, premises, supposed, known.clues.wording);
  }
}
