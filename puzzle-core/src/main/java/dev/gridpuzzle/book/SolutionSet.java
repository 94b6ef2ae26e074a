package dev.gridpuzzle.book;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.internal.Lists;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The solutions of a book, where a turned or mirrored grid counts as the same one. */
final class SolutionSet {
  private static final List<Integer> SYMMETRIES = List.of(0, 1, 2, 3, 4, 5, 6, 7);

  private final Map<String, String> owners = new HashMap<>();

  /** Gives a solution to a named puzzle. If another has it already, returns that one's name. */
  Optional<String> claim(Board solution, String puzzle) {
    return Optional.ofNullable(owners.putIfAbsent(key(solution), puzzle));
  }

  boolean contains(Board solution) {
    return owners.containsKey(key(solution));
  }

  /** Spells the grid in each of its eight orientations, and takes the spelling that sorts first. */
  private static String key(Board grid) {
    return Collections.min(Lists.map(SYMMETRIES, symmetry -> spell(grid, symmetry)));
  }

  /** The symmetry's three bits flip the rows, flip the columns, and swap rows with columns. */
  private static String spell(Board grid, int symmetry) {
    int size = grid.rows();
    char[] numbers = new char[size * size];
    for (int i = 0; i < numbers.length; i++) {
      int row = (symmetry & 1) == 0 ? i / size : size - 1 - i / size;
      int column = (symmetry & 2) == 0 ? i % size : size - 1 - i % size;
      boolean swapped = (symmetry & 4) != 0;
      numbers[i] = (char) grid.numberAt(swapped ? column : row, swapped ? row : column);
    }
    return new String(numbers);
  }
}
