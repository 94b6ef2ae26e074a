package dev.gridpuzzle.cli.output;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/**
 * A trail, deal or 3x3 board to write, with its seed, grade and level where they are known.
 *
 * @param options those of its generator, if its size and start do not say them all
 */
public record Labelled(
    Content content,
    OptionalLong seed,
    Optional<Difficulty> difficulty,
    OptionalInt level,
    Optional<String> options) {
  public Labelled(Content content, OptionalLong seed, Optional<Difficulty> difficulty) {
    this(content, seed, difficulty, OptionalInt.empty(), Optional.empty());
  }

  /** Returns what makes and labels the trail of each seed. */
  public static LongFunction<Labelled> trailsOf(TrailGenerator generator) {
    Optional<String> options = optionsOf(generator);
    return seed -> ofTrail(generator.generate(seed), options);
  }

  static Labelled ofTrail(Generated<TrailPuzzle> trail, Optional<String> options) {
    return of(new Content.Trail(trail.puzzle()), trail, options);
  }

  public static Optional<String> optionsOf(TrailGenerator generator) {
    return isClassic(generator) ? Optional.empty() : Optional.of(generator.options());
  }

  /** Tells a generator of bordered squares from 4x4 to 8x8 that has no further option. */
  public static boolean isClassic(TrailGenerator generator) {
    return !generator.options().startsWith("variant=");
  }

  public static Labelled ofDeal(Generated<SudokuPuzzle> deal) {
    return of(new Content.Sudoku(deal.puzzle()), deal, Optional.empty());
  }

  private static Labelled of(Content content, Generated<?> made, Optional<String> options) {
    OptionalLong seed = OptionalLong.of(made.seed());
    return new Labelled(content, seed, Optional.of(made.difficulty()), made.level(), options);
  }

  /** The one-line id of a trail or a deal. */
  String id() {
    return content instanceof Content.Trail trail
        ? TrailFormat.id(trail.puzzle())
        : SudokuFormat.id(((Content.Sudoku) content).puzzle());
  }

  /** Such as "Seed 7, easy", or less if less is known. */
  public String label() {
    if (difficulty.isEmpty()) {
      return "";
    }
    if (seed.isPresent()) {
      return made(content).label();
    }
    Language english = Language.english();
    return level.isPresent()
        ? levelLabel(level, english)
        : english.format("label.grade", Map.of("grade", difficulty.get().in(english)));
  }

  /** Labels a trail with what makes it again, or else with its level, if it has one. */
  public LabelledTrail onPaper(Language language) {
    TrailPuzzle puzzle = ((Content.Trail) content).puzzle();
    if (seed.isPresent()) {
      return LabelledTrail.of(made(puzzle));
    }
    boolean unrated = level.isEmpty() && difficulty.isPresent();
    OptionalInt shown = unrated ? TrailSolver.analyze(puzzle).level() : level;
    return LabelledTrail.of(puzzle, shown.isPresent() ? levelLabel(shown, language) : "");
  }

  private <P> Generated<P> made(P puzzle) {
    Generated<P> made = Generated.of(puzzle, seed.orElseThrow(), difficulty.orElseThrow());
    return level.isPresent() ? made.withLevel(level.getAsInt()) : made;
  }

  private static String levelLabel(OptionalInt level, Language language) {
    return language.format("label.level", Map.of("level", Integer.toString(level.orElseThrow())));
  }
}
