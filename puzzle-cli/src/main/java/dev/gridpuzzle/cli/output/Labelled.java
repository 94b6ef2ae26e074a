package dev.gridpuzzle.cli.output;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** A trail, deal or 3x3 board to write, with its seed, grade and level where they are known. */
public record Labelled(
    Content content, OptionalLong seed, Optional<Difficulty> difficulty, OptionalInt level) {
  public Labelled(Content content, OptionalLong seed, Optional<Difficulty> difficulty) {
    this(content, seed, difficulty, OptionalInt.empty());
  }

  public static Labelled ofTrail(Generated<TrailPuzzle> trail) {
    return of(new Content.Trail(trail.puzzle()), trail);
  }

  public static Labelled ofDeal(Generated<SudokuPuzzle> deal) {
    return of(new Content.Sudoku(deal.puzzle()), deal);
  }

  private static Labelled of(Content content, Generated<?> made) {
    OptionalLong seed = OptionalLong.of(made.seed());
    return new Labelled(content, seed, Optional.of(made.difficulty()), made.level());
  }

  /** The one-line id of a trail or a deal. */
  String id() {
    return content instanceof Content.Trail trail
        ? TrailFormat.id(trail.puzzle())
        : SudokuFormat.id(((Content.Sudoku) content).puzzle());
  }

  /** Such as "Seed 7, easy", or less if less is known. */
  public String label(Language language) {
    if (difficulty.isEmpty()) {
      return "";
    }
    if (seed.isPresent()) {
      Generated<Content> made = Generated.of(content, seed.getAsLong(), difficulty.get());
      return (level.isPresent() ? made.withLevel(level.getAsInt()) : made).label(language);
    }
    return level.isPresent()
        ? language.format("label.level", Map.of("level", Integer.toString(level.getAsInt())))
        : language.format("label.grade", Map.of("grade", difficulty.get().in(language)));
  }

  public String label() {
    return label(Language.english());
  }
}
