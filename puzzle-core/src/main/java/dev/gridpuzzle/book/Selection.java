package dev.gridpuzzle.book;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.layout.Item;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailAnalysis;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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

  private record Rated(Item item, int effort) {}

  private final List<Chapter> chapters;
  private final Language language;
  private final Consumer<Generated<TrailPuzzle>> listener;
  private final SolutionSet solutions = new SolutionSet();
  private long seed;

  Selection(
      List<Chapter> chapters,
      long firstSeed,
      Language language,
      Consumer<Generated<TrailPuzzle>> listener) {
    this.chapters = chapters;
    this.seed = firstSeed;
    this.language = language;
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
        // Only the board matters here, and its easy grade is never out of reach.
        TrailGenerator board =
            TrailGenerator.of(wanted.generator().variant(), wanted.generator().grid());
        TrailPuzzle easy = board.withDifficulty(Difficulty.EASY).generate(0).puzzle();
        Item sample = Item.of(easy, chapter.notation, "", null);
        sketch.add(Collections.nCopies(wanted.count(), sample));
      } else {
        List<LabelledTrail> own = ((Chapter.Given) chapter.source).trails();
        sketch.add(Lists.map(own, trail -> Item.of(trail.puzzle(), chapter.notation, "", null)));
      }
    }
    return sketch;
  }

  boolean hasTaken(Board solution) {
    return solutions.contains(solution);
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
      String twin = solutions.claim(solution, name).orElse(null);
      if (twin != null) {
        throw new IllegalArgumentException(
            refusal + "It has the solution of " + twin + ", perhaps turned or mirrored.");
      }
      items.add(
          Item.of(puzzle, chapter.notation, chapter.labels ? trail.label(language) : "", solution));
    }
    return items;
  }

  private List<Item> generate(Chapter chapter, Chapter.ToGenerate wanted) {
    String shortage =
        "The count of " + wanted.count() + " cannot be met in " + chapter.name() + ": ";
    if (wanted.generator().size() == TrailPuzzle.MIN_SIZE && wanted.count() > SOLUTIONS_OF_4X4) {
      throw new IllegalStateException(
          shortage + "a 4x4 has only " + SOLUTIONS_OF_4X4 + " different solutions.");
    }
    seed = wanted.firstSeed().orElse(seed);
    String name = "a puzzle of " + chapter.name();
    List<Rated> found = new ArrayList<>();
    int repeats = 0;
    while (found.size() < wanted.count()) {
      Generated<TrailPuzzle> made = wanted.generator().generate(seed++);
      Board solution = TrailSolver.complete(TrailState.of(made.puzzle())).orElseThrow();
      if (solutions.claim(solution, name).isEmpty()) {
        String label = chapter.labels ? made.label(language) : "";
        int effort = TrailSolver.analyze(made.puzzle()).effort().orElseThrow();
        found.add(new Rated(Item.of(made.puzzle(), chapter.notation, label, solution), effort));
        repeats = 0;
        listener.accept(made);
      } else if (++repeats == MOST_REPEATS) {
        String streak = MOST_REPEATS + " seeds in a row gave solutions that the book already has.";
        String cause = "after " + found.size() + " puzzles, " + streak;
        throw new IllegalStateException(
            shortage + cause + " Ask for fewer puzzles, a larger size or another seed.");
      }
    }
    found.sort((a, b) -> Integer.compare(a.effort(), b.effort()));
    return Lists.map(found, Rated::item);
  }
}
