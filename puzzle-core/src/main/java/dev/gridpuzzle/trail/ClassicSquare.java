package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.trail.levels.Setter;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.solving.Engines;
import org.jspecify.annotations.Nullable;

/** A bordered square from 4x4 to 8x8 with no further option, made as release 1.1.0 made it. */
record ClassicSquare(int size) implements Recipe {
  @Override
  public Blueprint blueprint() {
    return new Blueprint(Outline.regular(Variant.EDGES, size));
  }

  @Override
  public Recipe resized(int side) {
    return new ClassicSquare(side);
  }

  @Override
  public String text() {
    return "size=" + size;
  }

  @Override
  public void check(int level, @Nullable Cell start) {
    if (start != null) {
      KingPaths.checkOnGrid(size, start);
    }
  }

  @Override
  public @Nullable Generated<TrailPuzzle> generate(
      long seed, Aim aim, @Nullable Cell start, Meter meter) {
    Generated<Board> made = aim.onClassicSquare(size, seed, start, meter);
    return made == null
        ? null
        : Generated.of(TrailPuzzle.of(made.puzzle()), seed, made.difficulty());
  }

  @Override
  public PathPuzzle fromPath(Board solution, long seed, Aim aim) {
    TrailPuzzle full = TrailPuzzle.ofGivens(solution);
    Setter.Result result = aim.onClassicPath(full.width(), Engines.masks(full.position()), seed);
    TrailPuzzle puzzle = TrailPuzzle.of(result.picture());
    return new PathPuzzle(puzzle, TrailSolver.analyze(puzzle), result.shortfall());
  }
}
