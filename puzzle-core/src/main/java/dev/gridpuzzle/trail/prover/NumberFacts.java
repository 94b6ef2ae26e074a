package dev.gridpuzzle.trail.prover;

import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.NumberSet;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the fewest facts to name, so that a reader sees why a number cannot take some cells: its
 * clue, what it must touch, what holds that neighbour, and how far it is from a placed number.
 */
final class NumberFacts {
  /** Needless facts are dropped in this order, so a neighbour's details go before it does. */
  private enum Fact {
    DETOUR(0),
    BEYOND_AFTER(1),
    BEYOND_BEFORE(-1),
    CLUE_AFTER(1),
    CLUE_BEFORE(-1),
    DISTANCE_AFTER(1),
    DISTANCE_BEFORE(-1),
    AFTER(1),
    BEFORE(-1),
    CLUE(0);

    final int side;

    Fact(int side) {
      this.side = side;
    }
  }

  private final Clues clues;
  private final Knowledge known;
  private final CellSet[] told;
  private final int number;
  private final List<Fact> facts = new ArrayList<>();

  /**
   * @param told the cells that the earlier sentences leave to each number
   * @param deduction a touch or a distance; for any other rule, only the clue and placed neighbours
   *     are cited
   * @param gone the cells that the facts must rule out
   */
  NumberFacts(Knowledge known, CellSet[] told, Deduction deduction, CellSet gone) {
    this.clues = known.clues;
    this.known = known;
    this.told = told;
    this.number = deduction.number();
    for (Fact fact : Fact.values()) {
      if (isAtHand(fact, deduction)) {
        facts.add(fact);
      }
    }
    for (Fact fact : List.copyOf(facts)) {
      facts.remove(fact);
      if (cellsLeft().intersects(gone)) {
        facts.add(fact);
      }
    }
  }

  private boolean isAtHand(Fact fact, Deduction deduction) {
    int neighbour = number + fact.side;
    boolean cited =
        deduction.rule() == Rule.TOUCH
            && known.isMissing(neighbour)
            && deduction.numbers().contains(neighbour);
    boolean byDistance = deduction.rule() == Rule.DISTANCE;
    return switch (fact) {
      case CLUE -> clues.numbers.contains(number);
      case BEFORE, AFTER -> cited || known.isPlaced(neighbour);
      case CLUE_BEFORE, CLUE_AFTER -> cited && clues.numbers.contains(neighbour);
      case BEYOND_BEFORE, BEYOND_AFTER -> cited && known.isPlaced(neighbour + fact.side);
      case DISTANCE_BEFORE, DISTANCE_AFTER ->
          byDistance
              && known.isMissing(neighbour)
              && known.isPlaced(known.anchor(number, fact.side));
      case DETOUR -> byDistance;
    };
  }

  private boolean has(Fact before, Fact after, int side) {
    return facts.contains(side < 0 ? before : after);
  }

  private CellSet cellsLeft() {
    CellSet cells = toldCells(number, facts.contains(Fact.CLUE));
    for (int side = -1; side <= 1; side += 2) {
      if (has(Fact.BEFORE, Fact.AFTER, side)) {
        cells = cells.and(known.geometry.touching(cellsOfNeighbour(side)));
      }
      if (has(Fact.DISTANCE_BEFORE, Fact.DISTANCE_AFTER, side)) {
        int anchor = known.anchor(number, side);
        CellSet over = facts.contains(Fact.DETOUR) ? known.empty : known.geometry.all();
        CellSet wave = known.cells[anchor];
        for (int steps = Math.abs(anchor - number); steps > 0; steps--) {
          wave = wave.or(known.geometry.touching(wave).and(over));
        }
        cells = cells.and(wave);
      }
    }
    return cells;
  }

  private CellSet toldCells(int owner, boolean onItsLine) {
    CellSet cells = told[owner].and(known.empty);
    return onItsLine ? cells.and(clues.line(owner)) : cells;
  }

  private CellSet cellsOfNeighbour(int side) {
    int neighbour = number + side;
    if (known.isPlaced(neighbour)) {
      return known.cells[neighbour];
    }
    CellSet cells = toldCells(neighbour, has(Fact.CLUE_BEFORE, Fact.CLUE_AFTER, side));
    return has(Fact.BEYOND_BEFORE, Fact.BEYOND_AFTER, side)
        ? cells.and(known.geometry.touching(known.cells[neighbour + side]))
        : cells;
  }

  boolean isEmpty() {
    return facts.isEmpty();
  }

  Draft draft() {
    Draft draft = new Draft(known, code()).number(number);
    addClue(draft, number, facts.contains(Fact.CLUE));
    CellSet emptyOnLine = clues.line(number).and(known.empty);
    boolean lastOnLine = facts.equals(List.of(Fact.CLUE)) && emptyOnLine.isSingle();
    if (lastOnLine && !cellsLeft().isEmpty() && !known.cells[number].isEmpty()) {
      draft.mark(emptyOnLine, Role.OPEN, number);
    }
    // A placed neighbour is named first, so that the other's clause ends the sentence.
    int firstSide = known.isPlaced(number + 1) && !known.isPlaced(number - 1) ? 1 : -1;
    for (int side : new int[] {firstSide, -firstSide}) {
      int neighbour = number + side;
      if (has(Fact.BEFORE, Fact.AFTER, side)) {
        draft.number(neighbour).placed(neighbour);
        addClue(draft, neighbour, has(Fact.CLUE_BEFORE, Fact.CLUE_AFTER, side));
        draft.placed(has(Fact.BEYOND_BEFORE, Fact.BEYOND_AFTER, side) ? neighbour + side : 0);
        draft.mark(
            known.isPlaced(neighbour) ? CellSet.NONE : cellsOfNeighbour(side),
            Role.OPEN,
            neighbour);
      } else if (has(Fact.DISTANCE_BEFORE, Fact.DISTANCE_AFTER, side)) {
        draft.number(known.anchor(number, side)).placed(known.anchor(number, side));
      }
    }
    return draft;
  }

  private String code() {
    if (!facts.contains(Fact.DISTANCE_BEFORE) && !facts.contains(Fact.DISTANCE_AFTER)) {
      return "trail.touch";
    }
    return facts.contains(Fact.DETOUR) ? "trail.detour" : "trail.distance";
  }

  private void addClue(Draft draft, int owner, boolean needed) {
    if (needed) {
      draft.clues(NumberSet.of(owner)).mark(clues.line(owner), Role.LINE, owner);
    }
  }
}
