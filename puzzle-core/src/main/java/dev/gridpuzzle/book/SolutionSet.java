package dev.gridpuzzle.book;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Tiling.Point;
import dev.gridpuzzle.trail.Variant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The solutions of a book, where a turned or mirrored path counts as the same one. */
final class SolutionSet {
  /** In units of 15 degrees, every step of squares and of hexagons has a whole direction. */
  private static final int FULL_TURN = 24;

  private final Map<String, String> owners = new HashMap<>();

  /** Gives a solution to a named puzzle. If another has it already, returns that one's name. */
  Optional<String> claim(Variant variant, Board solution, String puzzle) {
    return Optional.ofNullable(owners.putIfAbsent(key(variant, solution), puzzle));
  }

  boolean contains(Variant variant, Board solution) {
    return owners.containsKey(key(variant, solution));
  }

  /** Spells a path by its turns, which turning the board keeps and a mirror reverses. */
  private static String key(Variant variant, Board solution) {
    int[] directions = directions(variant, solution);
    boolean diagonal = directions[0] % (FULL_TURN / 4) != 0;
    String start = variant == Variant.HEX ? "hex" : diagonal ? "diagonal" : "straight";
    String turns = spell(directions, 1);
    String mirrored = spell(directions, -1);
    return start + (turns.compareTo(mirrored) < 0 ? turns : mirrored);
  }

  private static int[] directions(Variant variant, Board solution) {
    Tiling tiling = Tiling.of(variant, solution);
    List<Cell> cells = solution.cells();
    Point[] path = new Point[cells.size()];
    cells.forEach(cell -> path[solution.numberAt(cell) - 1] = tiling.centre(cell));
    int[] directions = new int[path.length - 1];
    for (int i = 0; i < directions.length; i++) {
      double angle = Math.atan2(path[i + 1].y() - path[i].y(), path[i + 1].x() - path[i].x());
      directions[i] = (int) Math.round(angle / (2 * Math.PI) * FULL_TURN);
    }
    return directions;
  }

  private static String spell(int[] directions, int sense) {
    char[] turns = new char[directions.length - 1];
    for (int i = 0; i < turns.length; i++) {
      turns[i] = (char) Math.floorMod(sense * (directions[i + 1] - directions[i]), FULL_TURN);
    }
    return new String(turns);
  }
}
