package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.trail.engine.Grader;
import dev.gridpuzzle.trail.engine.Search;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What {@link TrailSolver#analyze} found out about a puzzle. Equal puzzles give equal analyses. */
public final class TrailAnalysis {
  /** How many solutions a puzzle has. */
  public enum Outcome {
    /** Exactly one. */
    UNIQUE,
    /** At least two. */
    MULTIPLE,
    /** None. */
    UNSOLVABLE,
    /** The search reached its step limit before it could tell. */
    UNDECIDED
  }

  private final TrailPuzzle puzzle;
  private final Outcome outcome;
  private final List<Board> solutions;
  private final @Nullable Difficulty difficulty;
  private final @Nullable TrailConflict conflict;

  TrailAnalysis(TrailPuzzle puzzle) {
    Search search = Search.run(puzzle.size(), puzzle.position(), 2, Search.STEP_LIMIT);
    this.puzzle = puzzle;
    this.outcome = outcomeOf(search);
    this.solutions = search.solutions().stream().map(puzzle::toBoard).toList();
    this.difficulty =
        outcome == Outcome.UNIQUE
            ? Grader.grade(puzzle.size(), puzzle.position(), search.solutions().get(0))
            : null;
    this.conflict = outcome == Outcome.UNSOLVABLE ? ConflictFinder.find(puzzle) : null;
  }

  private static Outcome outcomeOf(Search search) {
    if (!search.isDecided()) {
      return Outcome.UNDECIDED;
    }
    return switch (search.count()) {
      case 0 -> Outcome.UNSOLVABLE;
      case 1 -> Outcome.UNIQUE;
      default -> Outcome.MULTIPLE;
    };
  }

  /** {@return how many solutions the puzzle has} */
  public Outcome outcome() {
    return outcome;
  }

  /** {@return the inner grids found: one if unique, two if multiple, at most one if undecided} */
  public List<Board> solutions() {
    return solutions;
  }

  /** {@return the exact grade, if the solution is unique} */
  public Optional<Difficulty> difficulty() {
    return Optional.ofNullable(difficulty);
  }

  /** {@return the cells in which the two solutions differ, row by row; none unless multiple} */
  public List<Cell> differences() {
    if (outcome != Outcome.MULTIPLE) {
      return List.of();
    }
    Board first = solutions.get(0);
    Board second = solutions.get(1);
    return first.cells().stream().filter(c -> first.numberAt(c) != second.numberAt(c)).toList();
  }

  /** {@return the clues and givens that cannot all hold, if the puzzle is unsolvable} */
  public Optional<TrailConflict> conflict() {
    return Optional.ofNullable(conflict);
  }

  /** {@return the outcome in English, with the grade, the differences or the conflict} */
  public String message() {
    return switch (outcome) {
      case UNIQUE -> "One solution, graded " + difficulty().orElseThrow().label() + ".";
      case MULTIPLE -> describeDifferences();
      case UNSOLVABLE -> "No solution. " + conflict().orElseThrow().message();
      case UNDECIDED -> "The search reached its step limit. More clues or givens would decide it.";
    };
  }

  private String describeDifferences() {
    List<Cell> differences = differences();
    StringJoiner places = new StringJoiner("; ");
    int shown = Math.min(differences.size(), 4);
    for (Cell cell : differences.subList(0, shown)) {
      places.add(
          "%s holds %s or %s"
              .formatted(
                  Wording.cell(cell),
                  solutions.get(0).numberAt(cell),
                  solutions.get(1).numberAt(cell)));
    }
    String more =
        shown < differences.size() ? "; and " + (differences.size() - shown) + " more" : "";
    return "Two solutions differ in " + differences.size() + " cells: " + places + more + ".";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailAnalysis that && puzzle.equals(that.puzzle);
  }

  @Override
  public int hashCode() {
    return puzzle.hashCode();
  }

  @Override
  public String toString() {
    return outcome + ": " + message();
  }
}
