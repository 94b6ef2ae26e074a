package dev.gridpuzzle.cli.output;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.Optional;
import java.util.OptionalLong;

/** Labels a board that was read. A seed is kept only if it really gives that board. */
public final class Relabeller {
  private Relabeller() {}

  public static Labelled label(
      Content content, OptionalLong claimedSeed, Optional<Difficulty> grade) {
    boolean proved =
        claimedSeed.isPresent()
            && grade.isPresent()
            && grade.get() != Difficulty.EXTREME
            && generates(claimedSeed.getAsLong(), grade.get(), content);
    return new Labelled(content, proved ? claimedSeed : OptionalLong.empty(), grade);
  }

  private static boolean generates(long seed, Difficulty grade, Content content) {
    if (content instanceof Content.Sudoku deal) {
      return SudokuGenerator.standard()
          .withDifficulty(grade)
          .generate(seed)
          .puzzle()
          .equals(deal.puzzle());
    }
    TrailPuzzle puzzle = ((Content.Trail) content).puzzle();
    TrailGenerator generator =
        TrailGenerator.standard().withSize(puzzle.size()).withDifficulty(grade);
    return puzzle
        .startCell()
        .filter(start -> generator.withStartCell(start).generate(seed).puzzle().equals(puzzle))
        .isPresent();
  }
}
