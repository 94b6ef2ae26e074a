package dev.gridpuzzle.cli.output;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.Optional;
import java.util.OptionalLong;

/** A trail, deal or 3x3 board on its way out, with its seed and grade where they are known. */
public record Labelled(Content content, OptionalLong seed, Optional<Difficulty> difficulty) {
  public static Labelled ofTrail(Generated<TrailPuzzle> trail) {
    return of(new Content.Trail(trail.puzzle()), trail);
  }

  public static Labelled ofDeal(Generated<SudokuPuzzle> deal) {
    return of(new Content.Sudoku(deal.puzzle()), deal);
  }

  private static Labelled of(Content content, Generated<?> generated) {
    return new Labelled(
        content, OptionalLong.of(generated.seed()), Optional.of(generated.difficulty()));
  }

  /** Such as "Seed 7, easy", or less if less is known. */
  public String label() {
    if (difficulty.isEmpty()) {
      return "";
    }
    return seed.isPresent()
        ? Generated.of(content, seed.getAsLong(), difficulty.get()).label()
        : "Graded " + difficulty.get().label();
  }
}
