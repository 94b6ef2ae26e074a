package dev.gridpuzzle.play;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.words.Claim;
import java.util.ArrayList;
import java.util.List;

/** Reads from a trail's reason which numbers it keeps out of which cells. */
record Exclusion(Claim reason) {
  /** These reasons list the only numbers that their subject cells can hold. */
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
      case "trail.pocket" -> named != cells().contains(cell);
      case "trail.colours" ->
          ((number - reason.numbers().get(0)) % 2 == 0) != reason.cells(Role.OPEN).contains(cell);
      case "trail.group" -> !named && reason.cells(Role.LEFT).contains(cell);
      case "trail.route-needs" ->
          (number < reason.numbers().get(0) || number > reason.numbers().get(1))
              && cells().contains(cell);
      default -> {
        List<Cell> left = reason.cells(Role.LEFT, number);
        yield reason.cells(Role.RULED_OUT, number).contains(cell)
            || (!left.isEmpty() && !left.contains(cell));
      }
    };
  }

  /** Returns the numbers whose cells the reason narrows down. */
  List<Integer> numbers() {
    List<Integer> numbers = new ArrayList<>(reason.numbers(Role.LEFT));
    numbers.addAll(reason.numbers(Role.RULED_OUT));
    return numbers;
  }

  /** Returns the cells whose numbers the reason narrows down. */
  List<Cell> cells() {
    boolean aboutCells =
        ABOUT_CELLS.contains(reason.code()) || reason.code().equals("trail.pocket");
    return reason.cells(aboutCells ? Role.SUBJECT : Role.RULED_OUT, 0);
  }
}
