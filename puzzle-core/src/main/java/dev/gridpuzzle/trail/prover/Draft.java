package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.trail.engine.Masks;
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

  Draft(String code) {
    this.code = code;
  }

  Draft number(int number) {
    numbers.add(number);
    return this;
  }

  Draft numbers(long set) {
    for (long rest = set; rest != 0; rest &= rest - 1) {
      numbers.add(firstNumber(rest));
    }
    return this;
  }

  Draft mark(long cells, Role role, int number) {
    Masks.cells(cells).forEach(cell -> marks.add(new Reason.Mark(cell, role, number)));
    return this;
  }

  /** Marks the cells of those of some numbers that are placed. */
  Draft placed(Knowledge known, int... candidates) {
    for (int number : candidates) {
      mark(known.isPlaced(number) ? known.cells[number] : 0, Role.PLACED, number);
    }
    return this;
  }

  /** Marks the clues that some numbers have. */
  Draft clues(Clues clues, long set) {
    for (long rest = set; rest != 0; rest &= rest - 1) {
      Cell place = clues.place(firstNumber(rest));
      if (place != null) {
        marks.add(new Reason.Mark(place, Role.CLUE, firstNumber(rest)));
      }
    }
    return this;
  }

  Draft restingOn(List<Reason> earlier) {
    grounds.addAll(earlier);
    return this;
  }

  Claim claim(List<Reason> premises, boolean supposed) {
    return new Claim(code, numbers, marks, premises, supposed);
  }
}
