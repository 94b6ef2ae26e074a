package dev.gridpuzzle.platforms;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.trail.TrailAdvisor;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;

/** The README's program, whose size in a browser is checked. */
public final class TwoLines {
  private TwoLines() {}

  public static void main(String[] args) {
    TrailPuzzle puzzle =
        TrailGenerator.standard().withDifficulty(Difficulty.HARD).generate(7).puzzle();
    System.out.println(TrailAdvisor.hint(TrailState.of(puzzle)).message());
  }
}
