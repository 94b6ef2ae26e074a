package dev.gridpuzzle.testing;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.trail.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The four grades written out word for word, on sets and with no thought of speed. */
public final class LiteralGrader {
  private final int width;
  private final Variant variant;
  private final List<Set<Integer>> start = new ArrayList<>();

  private LiteralGrader(Variant variant, Board picture) {
    this.variant = variant;
    width = picture.columns() - 2;
    for (int number = 1; number <= ChocoOracle.cells(picture).count(); number++) {
      start.add(
          new TreeSet<>(IntStream.of(ChocoOracle.allowedCells(picture, number)).boxed().toList()));
    }
  }

  public static Difficulty grade(Board picture) {
    return grade(Variant.EDGES, picture);
  }

  public static Difficulty grade(Variant variant, Board picture) {
    return Fixtures.GRADES.stream()
        .filter(grade -> finishes(variant, picture, grade))
        .findFirst()
        .orElse(Difficulty.EXTREME);
  }

  public static boolean finishes(Board picture, Difficulty grade) {
    return finishes(Variant.EDGES, picture, grade);
  }

  private static boolean finishes(Variant variant, Board picture, Difficulty grade) {
    LiteralGrader grader = new LiteralGrader(variant, picture);
    List<Set<Integer>> cells = copy(grader.start);
    boolean progress = true;
    while (progress && !isFinished(cells)) {
      progress =
          switch (grade) {
            case EASY -> grader.placeAfresh(cells, false);
            case MEDIUM -> grader.placeAfresh(cells, true);
            case HARD -> grader.hardStep(cells);
            default -> grader.hardStep(cells) || grader.trial(cells);
          };
    }
    return isFinished(cells);
  }

  private static boolean isFinished(List<Set<Integer>> cells) {
    return cells.stream().allMatch(each -> each.size() == 1);
  }

  private boolean placeAfresh(List<Set<Integer>> cells, boolean medium) {
    List<Set<Integer>> left = narrowed(open(cells));
    if (medium && variant == Variant.NUMBRIX) {
      keepColours(cells, left);
    }
    for (int i = 0; i < cells.size(); i++) {
      for (int cell : left.get(i)) {
        boolean forced = left.get(i).size() == 1 || (medium && claims(left, cell) == 1);
        if (cells.get(i).size() > 1 && forced) {
          cells.set(i, new TreeSet<>(Set.of(cell)));
          return true;
        }
      }
    }
    return false;
  }

  private void keepColours(List<Set<Integer>> cells, List<Set<Integer>> left) {
    int placed =
        IntStream.range(0, cells.size())
            .filter(i -> cells.get(i).size() == 1)
            .findFirst()
            .orElseThrow();
    int at = cells.get(placed).iterator().next();
    for (int i = 0; i < cells.size(); i++) {
      int steps = i - placed;
      left.get(i)
          .removeIf(
              cell -> (cell / width + cell % width - at / width - at % width - steps) % 2 != 0);
    }
  }

  private List<Set<Integer>> open(List<Set<Integer>> cells) {
    List<Set<Integer>> open = copy(cells);
    for (int placed = 0; placed < cells.size(); placed++) {
      Set<Integer> at = cells.get(placed);
      for (int other = 0; at.size() == 1 && other < cells.size(); other++) {
        if (other != placed) {
          open.get(other).removeAll(at);
        }
        if (Math.abs(other - placed) == 1) {
          open.get(other).removeIf(cell -> !touchesAny(cell, at));
        }
      }
    }
    return open;
  }

  private List<Set<Integer>> narrowed(List<Set<Integer>> cells) {
    List<Set<Integer>> left = copy(cells);
    for (int i = 1; i < cells.size(); i++) {
      Set<Integer> before = cells.get(i - 1);
      Set<Integer> after = cells.get(i);
      left.get(i).removeIf(cell -> !touchesAny(cell, before));
      left.get(i - 1).removeIf(cell -> !touchesAny(cell, after));
    }
    return left;
  }

  private boolean hardStep(List<Set<Integer>> cells) {
    List<Set<Integer>> next = narrowed(open(cells));
    if (next.equals(cells)) {
      for (Set<Integer> own : next) {
        own.stream()
            .filter(cell -> claims(cells, cell) == 1)
            .findFirst()
            .map(Set::of)
            .ifPresent(own::retainAll);
      }
    }
    if (next.equals(cells)) {
      reserveGroups(cells, next);
    }
    boolean changed = !next.equals(cells);
    Collections.copy(cells, next);
    return changed;
  }

  private static void reserveGroups(List<Set<Integer>> cells, List<Set<Integer>> next) {
    List<Integer> small =
        IntStream.range(0, cells.size())
            .filter(i -> cells.get(i).size() == 2 || cells.get(i).size() == 3)
            .boxed()
            .toList();
    for (int a : small) {
      for (int b : small.subList(0, small.indexOf(a))) {
        for (int c : small.subList(0, small.indexOf(b) + 1)) {
          Set<Integer> group = new TreeSet<>(List.of(a, b, c));
          Set<Integer> held = new TreeSet<>();
          group.forEach(i -> held.addAll(cells.get(i)));
          for (int other = 0; held.size() == group.size() && other < cells.size(); other++) {
            if (!group.contains(other)) {
              next.get(other).removeAll(held);
            }
          }
        }
      }
    }
  }

  private boolean trial(List<Set<Integer>> cells) {
    for (int i = 0; i < cells.size(); i++) {
      for (int cell : cells.get(i)) {
        List<Set<Integer>> supposed = copy(cells);
        supposed.get(i).retainAll(Set.of(cell));
        do {
          if (isContradiction(supposed)) {
            return cells.get(i).remove(cell);
          }
        } while (cells.get(i).size() > 1 && hardStep(supposed));
      }
    }
    return false;
  }

  private static boolean isContradiction(List<Set<Integer>> cells) {
    return cells.stream().anyMatch(Set::isEmpty)
        || cells.stream().flatMap(Set::stream).distinct().count() < cells.size();
  }

  private static long claims(List<Set<Integer>> cells, int cell) {
    return cells.stream().filter(own -> own.contains(cell)).count();
  }

  private boolean touchesAny(int cell, Set<Integer> others) {
    for (int other : others) {
      if (AnyBoards.touch(
          variant, new Cell(cell / width, cell % width), new Cell(other / width, other % width))) {
        return true;
      }
    }
    return false;
  }

  private static List<Set<Integer>> copy(List<Set<Integer>> cells) {
    return cells.stream()
        .<Set<Integer>>map(TreeSet::new)
        .collect(Collectors.toCollection(ArrayList::new));
  }
}
