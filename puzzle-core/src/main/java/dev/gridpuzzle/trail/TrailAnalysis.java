package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.levels.Bands;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.trail.model.Solutions;
import dev.gridpuzzle.trail.solving.Engines;
import dev.gridpuzzle.words.Phrase;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What {@link TrailSolver#analyze} found. Equal puzzles and budgets give equal analyses. */
public final class TrailAnalysis implements Message {
  /** How many solutions a puzzle has. */
  public enum Outcome {
    /** Exactly one. */
    UNIQUE,
    /** At least two. */
    MULTIPLE,
    /** None. */
    UNSOLVABLE,
    /** The steps ran out before the solutions were counted, or the one solution was graded. */
    UNDECIDED
  }

  private final TrailPuzzle puzzle;
  private final Outcome outcome;
  private final List<Board> solutions;
  private final @Nullable Difficulty difficulty;
  private final OptionalInt effort;
  private final @Nullable TrailConflict conflict;

  TrailAnalysis(TrailPuzzle puzzle, Meter meter) {
    Position start = puzzle.position();
    Solutions search = Engines.search(start, 2, meter);
    List<Position> found = Lists.map(List.of(0, 1).subList(0, search.count()), search::solution);
    Difficulty grade = null;
    OptionalInt cost = OptionalInt.empty();
    if (search.isUnique()) {
      grade = Engines.grade(start, found.get(0), start.geometry().all(), meter);
      cost = Engines.effort(start, found.get(0), meter);
    }
    this.puzzle = puzzle;
    this.outcome = meter.ranOut() ? Outcome.UNDECIDED : outcomeOf(search);
    this.solutions = Lists.map(found, Position::toBoard);
    this.difficulty = meter.ranOut() ? null : grade;
    this.effort = meter.ranOut() ? OptionalInt.empty() : cost;
    this.conflict = outcome == Outcome.UNSOLVABLE ? ConflictFinder.find(puzzle, meter) : null;
  }

  private static Outcome outcomeOf(Solutions search) {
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

  /**
   * {@return how much work a puzzle with one solution is for a model of a person} Each step costs
   * more the more facts it takes and the fewer steps are open, and less as the grid fills. The
   * model was not checked against human solving times. The effort is the same in every release, and
   * for a turned or mirrored puzzle. A board of over 400 cells has none.
   */
  public OptionalInt effort() {
    return effort;
  }

  /**
   * {@return the band of the effort for this size, from 1 to 10, if there is an {@link #effort}}
   */
  public OptionalInt level() {
    return effort.isEmpty()
        ? effort
        : OptionalInt.of(Bands.level(puzzle.geometry(), puzzle.hasClues(), effort.getAsInt()));
  }

  /** {@return the cells in which the two solutions differ, row by row; none unless multiple} */
  public List<Cell> differences() {
    if (outcome != Outcome.MULTIPLE) {
      return List.of();
    }
    Board first = solutions.get(0);
    Board second = solutions.get(1);
    return Lists.filter(first.cells(), cell -> first.numberAt(cell) != second.numberAt(cell));
  }

  /** {@return the clues and givens that cannot all hold, if the puzzle is unsolvable} */
  public Optional<TrailConflict> conflict() {
    return Optional.ofNullable(conflict);
  }

  /** {@return the outcome in English, with the grade, the differences or the conflict} */
  public String message() {
    return in(Language.english());
  }

  @Override
  public String in(Language language, Notation notation) {
    Message words =
        switch (outcome) {
          case UNIQUE ->
              Phrase.of(effort.isEmpty() ? "analysis.unique.no-level" : "analysis.unique")
                  .with("grade", difficulty().orElseThrow())
                  .withCount("level", level().orElse(0))
                  .withCount("effort", effort.orElse(0))
                  .withCount("most", Engines.MOST_CELLS_WITH_EFFORT);
          case MULTIPLE -> describeDifferences();
          case UNSOLVABLE ->
              Phrase.of("analysis.unsolvable").with("conflict", conflict().orElseThrow());
          case UNDECIDED -> Phrase.of("analysis.undecided");
        };
    return words.in(language, notation);
  }

  private Message describeDifferences() {
    List<Cell> differences = differences();
    return Phrase.of("analysis.multiple")
        .withCount("count", differences.size())
        .with("differences", Phrase.firstFew(differences, 4, this::describeDifference));
  }

  private Message describeDifference(Cell cell) {
    return Phrase.of("analysis.difference")
        .with("cell", puzzle.nameOf(cell))
        .withNumber("first", solutions.get(0).numberAt(cell))
        .withNumber("second", solutions.get(1).numberAt(cell));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailAnalysis that
        && puzzle.equals(that.puzzle)
        && outcome == that.outcome
        && solutions.equals(that.solutions)
        && Objects.equals(conflict, that.conflict);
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
