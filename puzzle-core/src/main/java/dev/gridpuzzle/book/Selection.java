package dev.gridpuzzle.book;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.draw.Extent;
import dev.gridpuzzle.book.draw.PackedTrail;
import dev.gridpuzzle.book.layout.Item;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.TrailAnalysis;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Fills a book's chapters so that no two puzzles share a solution. Which seeds it takes, and their
 * order, must stay the same in every release.
 */
final class Selection {
  /** So many repeats in a row mean that nearly every solution of a kind is taken. */
  private static final int MOST_REPEATS = 200;

  /** A 4x4 has 343,184 paths, which turning and mirroring join in groups of eight. */
  private static final int SOLUTIONS_OF_4X4 = 343_184 / 8;

  private record Rated(Item item, OptionalInt effort, Difficulty grade) {
    /** A chapter's boards have one count of cells, so all have an effort or none has. */
    int compareWork(Rated other) {
      return effort.isPresent()
          ? Integer.compare(effort.getAsInt(), other.effort.orElseThrow())
          : grade.compareTo(other.grade);
    }
  }

  private final List<Chapter> chapters;
  private final Language language;
  private final boolean stars;
  private final Consumer<Generated<TrailPuzzle>> listener;
  private final SolutionSet solutions = new SolutionSet();
  private long seed;

  Selection(
      List<Chapter> chapters,
      long firstSeed,
      Language language,
      boolean stars,
      Consumer<Generated<TrailPuzzle>> listener) {
    this.chapters = chapters;
    this.seed = firstSeed;
    this.language = language;
    this.stars = stars;
    this.listener = listener;
  }

  /** Returns each chapter's puzzles. Given ones come first, so no seed takes their solution. */
  List<List<Item>> choose() {
    List<List<Item>> chosen = new ArrayList<>();
    for (Chapter chapter : chapters) {
      chosen.add(chapter.source instanceof Chapter.Given given ? take(chapter, given) : List.of());
    }
    for (int i = 0; i < chapters.size(); i++) {
      if (chapters.get(i).source instanceof Chapter.ToGenerate wanted) {
        chosen.set(i, generate(chapters.get(i), wanted));
      }
    }
    return chosen;
  }

  /** Returns stand-ins of the right count and size, to try a layout before the long work. */
  List<List<Item>> sketch() {
    List<List<Item>> sketch = new ArrayList<>();
    for (Chapter chapter : chapters) {
      if (chapter.source instanceof Chapter.ToGenerate wanted) {
        Item sample = Item.of(blank(wanted.generator()), chapter.notation, "", null);
        sketch.add(Collections.nCopies(wanted.count(), sample));
      } else {
        List<LabelledTrail> own = ((Chapter.Given) chapter.source).trails();
        sketch.add(Lists.map(own, trail -> Item.of(trail.packed, chapter.notation, "", null)));
      }
    }
    return sketch;
  }

  /** A stand-in without numbers, since only a board's size and its count of cells matter. */
  private static PackedTrail blank(TrailGenerator generator) {
    Board grid = generator.grid();
    int rows = grid.rows() + 2;
    int columns = grid.columns() + 2;
    Board board =
        generator.variant() == Variant.EDGES
            ? Board.of(rows, columns, new int[rows * columns])
            : grid;
    Extent extent = Extent.of(Tiling.of(generator.variant(), grid));
    return new PackedTrail(generator.variant(), board, generator.lastNumber(), extent);
  }

  boolean hasTaken(Variant variant, Board solution) {
    return solutions.contains(variant, solution);
  }

  private List<Item> take(Chapter chapter, Chapter.Given given) {
    List<Item> items = new ArrayList<>();
    for (LabelledTrail trail : given.trails()) {
      String name = "puzzle " + (items.size() + 1) + " of " + chapter.name();
      String refusal = "A book cannot hold " + name + ". ";
      TrailPuzzle puzzle = trail.puzzle();
      TrailAnalysis analysis = TrailSolver.analyze(puzzle);
      if (analysis.outcome() != TrailAnalysis.Outcome.UNIQUE) {
        throw new IllegalArgumentException(refusal + analysis.message());
      }
      Board solution = analysis.solutions().get(0);
      String twin = solutions.claim(puzzle.variant(), solution, name).orElse(null);
      if (twin != null) {
        throw new IllegalArgumentException(
            refusal + "It has the solution of " + twin + ", perhaps turned or mirrored.");
      }
      items.add(item(chapter, trail, solution, analysis));
    }
    return items;
  }

  private Item item(Chapter chapter, LabelledTrail trail, Board solution, TrailAnalysis analysis) {
    String label = chapter.labels && !stars ? trail.labelInBook(analysis.level(), language) : "";
    return Item.of(trail.packed, chapter.notation, label, solution)
        .withHalfStars(chapter.labels && stars ? analysis.level().orElse(0) : 0);
  }

  private List<Item> generate(Chapter chapter, Chapter.ToGenerate wanted) {
    String shortage =
        "The count of " + wanted.count() + " cannot be met in " + chapter.name() + ": ";
    TrailGenerator generator = wanted.generator();
    if ((generator.variant() == Variant.EDGES || generator.variant() == Variant.HIDOKU)
        && generator.grid().equals(Board.of(4, 4, new int[16]))
        && generator.lastNumber() == 16
        && wanted.count() > SOLUTIONS_OF_4X4) {
      throw new IllegalStateException(
          shortage + "a 4x4 has only " + SOLUTIONS_OF_4X4 + " different solutions.");
    }
    seed = wanted.firstSeed().orElse(seed);
    String name = "a puzzle of " + chapter.name();
    List<Rated> found = new ArrayList<>();
    int repeats = 0;
    while (found.size() < wanted.count()) {
      Generated<TrailPuzzle> made = generator.generate(seed++);
      Board solution = TrailSolver.complete(TrailState.of(made.puzzle())).orElse(null);
      if (solution == null) {
        String cause = "the search for the answer to seed " + made.seed() + " gave up.";
        throw new IllegalStateException(
            shortage + cause + " Ask for a lower grade, a smaller size or another seed.");
      }
      if (solutions.claim(generator.variant(), solution, name).isEmpty()) {
        TrailAnalysis analysis = TrailSolver.analyze(made.puzzle());
        Item item = item(chapter, LabelledTrail.of(made), solution, analysis);
        found.add(new Rated(item, analysis.effort(), made.difficulty()));
        repeats = 0;
        listener.accept(made);
      } else if (++repeats == MOST_REPEATS) {
        String streak = MOST_REPEATS + " seeds in a row gave solutions that the book already has.";
        String cause = "after " + found.size() + " puzzles, " + streak;
        throw new IllegalStateException(
            shortage + cause + " Ask for fewer puzzles, a larger size or another seed.");
      }
    }
    found.sort(Rated::compareWork);
    return Lists.map(found, Rated::item);
  }
}
