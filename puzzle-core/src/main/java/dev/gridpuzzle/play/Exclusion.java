package dev.gridpuzzle.play;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.internal.Lists;
import java.util.List;

/** Reads from a trail's reason which numbers it keeps out of which cells. */
record Exclusion(Reason reason) {
  /** The reasons whose numbers are all that their subject cells can hold. */
  private static final List<String> ABOUT_CELLS =
      List.of(
          "trail.reach",
          "trail.two-ways",
          "trail.one-empty-neighbour",
          "trail.no-empty-neighbour",
          "trail.dead-end");

  boolean rulesOut(int number, Cell cell) {
    boolean named = reason.numbers().contains(number);
    if (ABOUT_CELLS.contains(reason.code())) {
      return !named && cells().contains(cell);
    }
    return switch (reason.code()) {
      case "trail.pocket" -> named != marked(Role.SUBJECT, 0).contains(cell);
      case "trail.group" ->
          !named
              && !Lists.filter(
                      reason.cells(), mark -> mark.role() == Role.LEFT && mark.cell().equals(cell))
                  .isEmpty();
      case "trail.route-needs" ->
          (number < reason.numbers().get(0) || number > reason.numbers().get(1))
              && marked(Role.RULED_OUT, 0).contains(cell);
      default ->
          marked(Role.RULED_OUT, number).contains(cell)
              || (!marked(Role.LEFT, number).isEmpty()
                  && !marked(Role.LEFT, number).contains(cell));
    };
  }

  /** Returns the numbers whose cells are worth marking. */
  List<Integer> numbers() {
    return Lists.map(
        Lists.filter(
            reason.cells(), mark -> mark.role() == Role.LEFT || mark.role() == Role.RULED_OUT),
        Reason.Mark::number);
  }

  /** Returns the cells whose numbers are worth marking. */
  List<Cell> cells() {
    boolean aboutCells =
        ABOUT_CELLS.contains(reason.code()) || reason.code().equals("trail.pocket");
    return marked(aboutCells ? Role.SUBJECT : Role.RULED_OUT, 0);
  }

  private List<Cell> marked(Role role, int number) {
    return Lists.map(
        Lists.filter(reason.cells(), mark -> mark.role() == role && mark.number() == number),
        Reason.Mark::cell);
  }
}
