package dev.gridpuzzle.book;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.book.layout.Tip;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import dev.gridpuzzle.trail.Variant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds a book's solving tips, by following the hints of small puzzles. */
final class Tips {
  private static final int SEEDS_TRIED = 300;

  /** With fewer cells left, a reader would see the move without the tip. */
  private static final int FEWEST_EMPTY_CELLS = 7;

  /** The puzzles to search, and the reasons to show, from the simplest up. */
  private record Syllabus(String options, List<String> reasons) {}

  private Tips() {}

  private static Syllabus syllabus(Variant variant) {
    return switch (variant) {
      case EDGES ->
          new Syllabus(
              "size=4 difficulty=expert",
              List.of("only-number", "far-lines", "reach", "only-route", "suppose"));
      case HIDOKU ->
          new Syllabus(
              "variant=hidoku size=5 difficulty=expert",
              List.of("reach", "two-ways", "only-route", "group", "suppose"));
      case NUMBRIX ->
          new Syllabus(
              "variant=numbrix size=5 difficulty=hard",
              List.of("detour", "reach", "two-ways", "only-route", "colours"));
      case HEX ->
          new Syllabus(
              "variant=hex size=5 difficulty=expert",
              List.of("reach", "two-ways", "only-route", "group", "suppose"));
    };
  }

  /** Each tip comes from another puzzle, and none from one that would give away an answer. */
  static List<Tip> find(Variant variant, Predicate<Board> isInBook) {
    Syllabus syllabus = syllabus(variant);
    TrailGenerator generator = TrailGenerator.parse(syllabus.options);
    List<String> wanted = new ArrayList<>(syllabus.reasons);
    List<Tip> tips = new ArrayList<>();
    for (int seed = 1; seed <= SEEDS_TRIED && !wanted.isEmpty(); seed++) {
      TrailState start = TrailState.of(generator.generate(seed).puzzle());
      if (!isInBook.test(TrailSolver.complete(start).orElseThrow())) {
        firstTip(start, wanted).ifPresent(tips::add);
        wanted.removeAll(Lists.map(tips, Tip::name));
      }
    }
    tips.sort(Comparator.comparingInt(tip -> syllabus.reasons.indexOf(tip.name())));
    return tips;
  }

  /** A hint with more reasons than its way of reasoning needs would distract from it. */
  private static int mostReasons(String name) {
    return name.equals("group") || name.equals("suppose") ? 3 : 2;
  }

  private static Optional<Tip> firstTip(TrailState start, List<String> wanted) {
    List<TrailStep> steps = TrailSolver.explain(start);
    TrailState position = start;
    for (int i = 0; steps.size() - i >= FEWEST_EMPTY_CELLS; i++) {
      TrailStep step = steps.get(i);
      String name = step.reasons().get(0).code().substring("trail.".length());
      if (wanted.contains(name) && step.reasons().size() <= mostReasons(name)) {
        return Optional.of(new Tip(name, position, step));
      }
      position = position.play(step.move()).orElseThrow();
    }
    return Optional.empty();
  }
}
