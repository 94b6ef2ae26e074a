package dev.gridpuzzle.trail;

import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.trail.model.Solutions;
import dev.gridpuzzle.trail.solving.Engines;
import dev.gridpuzzle.trail.wide.Obstacle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Drops the clues and givens of an unsolvable puzzle one by one, while it stays unsolvable. */
final class ConflictFinder {
  /** Parts that a short search can drop go first. That leaves a conflict that is easy to see. */
  private static final int[] STEPS_PER_QUESTION = {1, 1_000, Meter.STEP_LIMIT};

  /** In one order of dropping a search may run out of steps, so a few others are tried too. */
  private static final int ORDERS = 5;

  /** A clue or a given, as the cells that it allows its number. */
  private record Part(int number, CellSet cells) {}

  private ConflictFinder() {}

  static TrailConflict find(TrailPuzzle puzzle, Meter meter) {
    Obstacle obstacle = Obstacle.of(puzzle.position());
    if (obstacle != null) {
      return TrailConflict.of(puzzle, obstacle);
    }
    List<Part> parts = partsOf(puzzle);
    TrailConflict conflict = shrink(puzzle, new ArrayList<>(parts), meter);
    for (int order = 1; order < ORDERS && !conflict.isMinimal(); order++) {
      List<Part> shuffled = new ArrayList<>();
      for (int index : SplitMix.of(order, 0).shuffledRange(0, parts.size() - 1)) {
        shuffled.add(parts.get(index));
      }
      conflict = shrink(puzzle, shuffled, meter);
    }
    return conflict;
  }

  private static TrailConflict shrink(TrailPuzzle puzzle, List<Part> parts, Meter meter) {
    List<Part> doubtful = new ArrayList<>(parts);
    int stepsLeft = Meter.STEP_LIMIT / ORDERS * 2;
    for (int steps : STEPS_PER_QUESTION) {
      for (Part part : List.copyOf(doubtful)) {
        CellSet[] cells = Position.anywhere(puzzle.geometry());
        for (Part kept : parts) {
          if (!kept.equals(part)) {
            cells[kept.number()] = cells[kept.number()].and(kept.cells());
          }
        }
        int allowed = Math.min(steps, stepsLeft / doubtful.size());
        Solutions search =
            Engines.search(new Position(puzzle.geometry(), cells), 1, allowed, meter);
        stepsLeft -= search.steps();
        if (search.isDecided()) {
          doubtful.remove(part);
          if (search.count() == 0) {
            parts.remove(part);
          }
        }
      }
    }
    return toConflict(puzzle, parts, doubtful.isEmpty());
  }

  private static List<Part> partsOf(TrailPuzzle puzzle) {
    List<Part> parts = new ArrayList<>();
    for (int number = puzzle.lastNumber(); number >= 1; number--) {
      if (puzzle.clue(number).isPresent()) {
        parts.add(new Part(number, puzzle.clue(number).get().cells()));
      }
      if (puzzle.isGiven(number)) {
        parts.add(new Part(number, puzzle.position().cellsOf(number)));
      }
    }
    return parts;
  }

  private static TrailConflict toConflict(TrailPuzzle puzzle, List<Part> parts, boolean minimal) {
    List<TrailClue> clues = new ArrayList<>();
    List<TrailMove.Place> givens = new ArrayList<>();
    parts.sort(Comparator.comparingInt(Part::number));
    for (Part part : parts) {
      if (part.cells().isSingle()) {
        givens.add(
            new TrailMove.Place(part.number(), puzzle.geometry().cellAt(part.cells().first())));
      } else {
        clues.add(puzzle.clue(part.number()).orElseThrow());
      }
    }
    return TrailConflict.of(puzzle, clues, givens, minimal);
  }
}
