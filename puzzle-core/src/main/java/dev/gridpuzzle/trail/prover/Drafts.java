package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Colours;
import dev.gridpuzzle.trail.model.NumberSet;
import dev.gridpuzzle.words.Claim;
import java.util.List;

/** Gathers the numbers and cells of the reasons about cells, runs and groups. */
final class Drafts {
  private Drafts() {}

  /** Says which numbers can reach some cells. */
  static Draft reach(Knowledge known, CellSet cells, NumberSet numbers) {
    Draft draft = new Draft(known, "trail.reach").numbers(numbers).mark(cells, Role.SUBJECT, 0);
    for (int each = numbers.first(); each != END; each = known.afterRun(each, numbers)) {
      draft.placed(known.anchor(each, -1), known.anchor(each, 1));
    }
    return draft.clues(
        known
            .unplaced
            .minus(numbers)
            .where(each -> !known.clues.line(each).containsAll(known.reach(each).and(cells))));
  }

  /** Says which colour of a chessboard the numbers of a placed one's parity take. */
  static Draft colours(Knowledge known) {
    int placed = known.lowestPlaced();
    CellSet alike = Colours.by(known.geometry, placed, known.cells[placed].first()).cellsOf(placed);
    return new Draft(known, "trail.colours")
        .number(placed)
        .placed(placed)
        .mark(alike.and(known.empty), Role.OPEN, 0);
  }

  /** Marks the clues that point at a cell, since a reader goes through them. */
  static Draft onlyNumber(Knowledge known, int cell, int number) {
    return new Draft(known, "trail.only-number")
        .number(number)
        .mark(cell, Role.SUBJECT, 0)
        .clues(known.unplaced.where(each -> known.clues.line(each).contains(cell)));
  }

  /**
   * Says why no other number can take a cell, where the board alone shows it: each has a clue that
   * points elsewhere, or must touch a placed number that is not beside the cell.
   */
  static Draft onlyNumberAtOnce(Knowledge known, int cell, int number) {
    Draft draft = onlyNumber(known, cell, number);
    NumberSet others = known.unplaced.without(number);
    NumberSet tied = others.where(each -> known.clues.line(each).contains(cell));
    for (int other = tied.first(); other != END; other = tied.after(other)) {
      boolean beforeIsAway =
          known.isPlaced(other - 1)
              && !known.geometry.around(cell).intersects(known.cells[other - 1]);
      draft.mark(cell, Role.RULED_OUT, other).placed(other + (beforeIsAway ? -1 : 1));
    }
    boolean showsClues = Lists.any(draft.marks, mark -> mark.role() == Role.CLUE);
    return showsClues ? draft : draft.clues(others.minus(tied));
  }

  static Draft farLines(Knowledge known, int cell, NumberSet numbers) {
    Draft draft = new Draft(known, "trail.far-lines").numbers(numbers).mark(cell, Role.SUBJECT, 0);
    NumberSet neighbours = NumberSet.NONE;
    for (int number : draft.numbers) {
      draft.mark(cell, Role.RULED_OUT, number);
      neighbours = neighbours.with(known.neighbourOutOfTouch(number, cell));
    }
    for (int each = neighbours.first(); each != END; each = neighbours.after(each)) {
      draft.mark(known.clues.line(each), Role.LINE, each);
    }
    return draft.clues(neighbours);
  }

  /** Says how the path can pass a cell with at most one empty neighbour, and what it can hold. */
  static Draft ways(Knowledge known, int cell, NumberSet numbers) {
    CellSet empty = known.emptyAround(cell);
    NumberSet looseEnds =
        NumberSet.range(1, known.last)
            .minus(known.unplaced)
            .where(each -> known.isMissing(each - 1) || known.isMissing(each + 1))
            .where(each -> known.cells[each].intersects(known.geometry.around(cell)));
    int ways = looseEnds.size() + empty.size();
    String code = empty.isEmpty() ? "trail.no-empty-neighbour" : "trail.one-empty-neighbour";
    if (ways <= 1) {
      code = "trail.dead-end";
    } else if (ways == 2 && !numbers.contains(1) && !numbers.contains(known.last)) {
      code = "trail.two-ways";
    }
    Draft draft = new Draft(known, code).numbers(numbers);
    for (int each = looseEnds.first(); each != END; each = looseEnds.after(each)) {
      draft.placed(each);
    }
    return draft.mark(empty, Role.OPEN, 0).mark(cell, Role.SUBJECT, 0);
  }

  /** Adds the ends of a number's run, the clues that limit its routes, and its required cells. */
  static Draft withRun(Draft draft, Knowledge known, int number, Routes routes) {
    int first = known.anchor(number, -1);
    int last = known.anchor(number, 1);
    draft.number(Math.max(1, first)).number(Math.min(known.last, last)).placed(first, last);
    return draft
        .clues(
            known.run(number).where(each -> !known.clues.line(each).containsAll(known.reach(each))))
        .mark(routes.required, Role.SUBJECT, 0);
  }

  static Draft pocket(Knowledge known, int cell, Effect effect) {
    String code = effect.isContradiction() ? "trail.unfillable-pocket" : "trail.pocket";
    return new Draft(known, code)
        .numbers(effect.numbers())
        .mark(Pockets.around(known, cell), Role.SUBJECT, 0);
  }

  static Draft group(Knowledge known, NumberSet numbers) {
    Draft draft = new Draft(known, "trail.group").numbers(numbers).clues(numbers);
    for (int number : draft.numbers) {
      draft.mark(known.cells[number], Role.LEFT, number);
    }
    return draft;
  }

  static Draft lastFew(Knowledge known, int number) {
    Draft draft =
        new Draft(known, "trail.last-few").number(number).numbers(known.unplaced.without(number));
    return draft.clues(known.unplaced).mark(known.empty, Role.SUBJECT, 0);
  }

  /**
   * Says where to look for what a step's last reason decides. It names numbers or cells, but not
   * both, which would be the answer.
   */
  static Reason nudge(Knowledge board, Claim last) {
    List<Integer> numbers = last.numbers();
    int number = numbers.get(0);
    Draft draft =
        switch (last.code()) {
          case "trail.reach", "trail.only-number" -> new Draft(board, "nudge.cell");
          case "trail.two-ways",
              "trail.one-empty-neighbour",
              "trail.no-empty-neighbour",
              "trail.dead-end" ->
              new Draft(board, "nudge.ways");
          case "trail.route", "trail.only-route" ->
              new Draft(board, "nudge.route").number(numbers.get(1)).number(numbers.get(2));
          case "trail.last-few", "trail.last-number" -> new Draft(board, "nudge.last-few");
          case "trail.refuted", "trail.search" -> new Draft(board, "nudge.suppose").number(number);
          default -> new Draft(board, "nudge.number").number(number);
        };
    if (draft.code.equals("nudge.last-few")) {
      draft.mark(board.empty, Role.SUBJECT, 0);
    } else if (draft.numbers.isEmpty()) {
      draft.marks.addAll(Lists.filter(last.cells(), mark -> mark.role() == Role.SUBJECT));
    } else {
      draft.numbers.forEach(named -> draft.clues(NumberSet.of(named)));
      // A number's clue says most. Without one, the search starts from the nearest placed numbers.
      boolean byClue = draft.numbers.size() == 1 && !draft.marks.isEmpty();
      for (int side = -1; side <= 1; side += 2) {
        draft.placed(byClue ? number + side : board.anchor(number, side));
      }
    }
    return draft.claim(List.of(), false);
  }
}
