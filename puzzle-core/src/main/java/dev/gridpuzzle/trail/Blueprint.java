package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Shapes;
import dev.gridpuzzle.trail.model.Steps;
import dev.gridpuzzle.trail.setting.Brief;
import dev.gridpuzzle.trail.setting.WideSetter;
import dev.gridpuzzle.trail.solving.Engines;
import dev.gridpuzzle.trail.wide.Obstacle;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Any board with any options, whose puzzles {@link WideSetter} makes. */
record Blueprint(Outline outline, int holes, boolean symmetric, boolean endsHidden)
    implements Recipe {
  Blueprint {
    Board grid = outline.grid();
    int most = grid.cells().size() / 3;
    if (holes != 0 && outline.variant() == Variant.EDGES) {
      throw new IllegalArgumentException(Outline.NO_HOLES_WITH_BORDER);
    }
    if (holes < 0 || holes > most) {
      throw new IllegalArgumentException(
          "This board takes from 0 to " + most + " holes, a third of its cells, not " + holes);
    }
    if (symmetric && !outline.isSymmetric()) {
      throw new IllegalArgumentException(
          "Symmetric givens need a board that looks the same after a half turn, such as a ring, a hexagon, or a honeycomb with an even count of rows");
    }
    if (symmetric && holes % 2 == 1 && !outline.hasCentre()) {
      throw new IllegalArgumentException(
          "Symmetric holes come in pairs on a board without a centre cell. Choose an even count");
    }
  }

  Blueprint(Outline outline) {
    this(outline, 0, false, false);
  }

  boolean isClassic() {
    return outline.isBorderedSmallSquare() && !symmetric && !endsHidden;
  }

  private boolean isSmallSquare() {
    return holes == 0
        && outline.variant().steps == Steps.KING
        && Shapes.isSmallSquare(outline.grid());
  }

  @Override
  public Blueprint blueprint() {
    return this;
  }

  @Override
  public int size() {
    return Math.max(outline.grid().rows(), outline.grid().columns());
  }

  @Override
  public String text() {
    return GeneratorText.of(this);
  }

  @Override
  public Recipe resized(int side) {
    if (!outline.isBorderedSmallSquare()) {
      throw new IllegalArgumentException(
          "Only a bordered square from 4x4 to 8x8 can change its size. Call TrailGenerator.of again");
    }
    return new Blueprint(Outline.regular(Variant.EDGES, side), holes, symmetric, endsHidden);
  }

  int lastNumber() {
    return outline.grid().cells().size() - holes;
  }

  @Override
  public void check(int level, @Nullable Cell start) {
    int side = outline.grid().rows();
    int highest = side < 7 ? 6 : 7;
    if (level > highest && outline.variant() == Variant.HIDOKU && isSmallSquare()) {
      throw new IllegalArgumentException(
          "A hidoku of "
              + side
              + "x"
              + side
              + " ends at level "
              + highest
              + ", since it is rated like a board with border clues. Choose a lower level, or a size of 9 or more");
    }
    if (level > 0 && lastNumber() > Engines.MOST_CELLS_WITH_EFFORT) {
      throw new IllegalArgumentException(
          "Levels end at 400 cells, and this board has "
              + lastNumber()
              + ". Choose a grade, or a smaller board");
    }
    if (start == null) {
      return;
    }
    if (!outline.grid().contains(start)) {
      throw new IllegalArgumentException(
          "The start is in a hole, or off this board of "
              + outline.grid().rows()
              + " rows and "
              + outline.grid().columns()
              + " columns");
    }
    if (Obstacle.of(TrailPuzzle.ofGrid(outline.variant(), outline.grid().with(start, 1)).position())
        != null) {
      throw new IllegalArgumentException(
          "Parity rules this start out: on a chessboard, the 1 needs the colour that has one cell more, before any random holes are dug. Move it one cell across or down");
    }
  }

  @Override
  public @Nullable Generated<TrailPuzzle> generate(
      long seed, Aim aim, @Nullable Cell start, Meter meter) {
    Brief brief = brief(outline.grid(), holes, start);
    WideSetter.Result result = aim.onAnyBoard(new WideSetter(brief, null, seed, meter));
    if (meter.ranOut()) {
      return null;
    }
    if (result == null || !result.isAsAsked()) {
      throw new IllegalStateException(
          "Seed "
              + seed
              + " found no "
              + aim.wanted()
              + " on this board. "
              + advice(result, aim.level()));
    }
    return Generated.of(
        TrailPuzzle.ofBoard(outline.variant(), result.picture()), seed, result.grade());
  }

  @Override
  public PathPuzzle fromPath(Board solution, long seed, Aim aim) {
    Board grid = TrailPuzzle.ofGrid(outline.variant(), solution).givens();
    Outline own = Outline.drawn(outline.variant(), grid);
    new Blueprint(own, 0, symmetric, endsHidden).check(aim.level(), null);
    Board path = Shapes.trimmed(grid);
    WideSetter setter = new WideSetter(brief(path, 0, null), path, seed, Meter.standard());
    WideSetter.Result result = aim.onAnyBoard(setter);
    if (result == null) {
      throw new IllegalArgumentException(
          "No choice of givens makes this path the only solution"
              + (endsHidden ? " while its ends are hidden" : ", and leaves a cell empty"));
    }
    TrailPuzzle puzzle = TrailPuzzle.ofBoard(outline.variant(), result.picture());
    TrailAnalysis analysis = TrailSolver.analyze(puzzle);
    return new PathPuzzle(
        puzzle,
        analysis,
        result.isAsAsked() ? Optional.empty() : Optional.of(shortfall(analysis, aim.level())));
  }

  private Brief brief(Board grid, int dug, @Nullable Cell start) {
    Variant variant = outline.variant();
    return new Brief(
        grid, variant.steps, variant == Variant.EDGES, dug, symmetric, endsHidden, start);
  }

  private String advice(WideSetter.@Nullable Result nearest, int level) {
    if (nearest == null) {
      return endsHidden ? "Give the ends, or choose a larger board" : "Choose a larger board";
    }
    if (level == 0) {
      return "The nearest is "
          + nearest.grade().label()
          + ". Choose that grade, or a larger or wider board";
    }
    int reached =
        TrailSolver.analyze(TrailPuzzle.ofBoard(outline.variant(), nearest.picture()))
            .level()
            .orElseThrow();
    return (reached == level ? "" : "The nearest is at level " + reached + ". ")
        + "Choose another level, or a larger or wider board";
  }

  private static String shortfall(TrailAnalysis nearest, int level) {
    if (level == 0) {
      return "It has another grade.";
    }
    return nearest.level().orElseThrow() == level
        ? "Its givens or its harder steps are not spread as level " + level + " promises."
        : "It is too easy or too hard for level " + level + ".";
  }
}
