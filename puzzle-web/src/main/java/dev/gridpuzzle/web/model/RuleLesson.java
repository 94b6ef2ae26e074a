package dev.gridpuzzle.web.model;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.web.words.Words;
import java.util.List;
import java.util.Optional;

/**
 * Shows which cells touch, on a player's first board of a variant. The player taps a number and
 * sees its neighbours ringed, which gives nothing of the solution away.
 */
public final class RuleLesson {
  private RuleLesson() {}

  /** The variant's rule in a sentence. */
  public static String rule(Variant variant, Words words) {
    return words.say(
        switch (variant) {
          case EDGES -> "rule.edges";
          case HIDOKU -> "rule.hidoku";
          case NUMBRIX -> "rule.numbrix";
          case HEX -> "rule.hex";
        });
  }

  /** Empty for a board with a border, which the introduction teaches, and after the first move. */
  public static Optional<Tutorial.Step> step(Session<?, ?> session) {
    if (session.hasBorder()
        || session.saved().history().canUndo()
        || !(session.state() instanceof TrailState trail)) {
      return Optional.empty();
    }
    int chosen = session.chosen().orElse(0);
    TrailPuzzle puzzle = trail.puzzle();
    if (chosen > 0 && (puzzle.isGiven(chosen - 1) || puzzle.isGiven(chosen + 1))) {
      return Optional.of(new Tutorial.Step("learn.rings", chosen, Optional.empty()));
    }
    // Points at the given with the most open cells. On a large board, the first few will do.
    int best = 0;
    int mostOpen = 0;
    List<Integer> missing = session.choices();
    for (int number : missing.subList(0, Math.min(missing.size(), 60))) {
      int open = puzzle.isGiven(number - 1) ? trail.openCells(number).size() : 0;
      best = open > mostOpen ? number - 1 : best;
      mostOpen = Math.max(open, mostOpen);
    }
    Tutorial.Step tap = new Tutorial.Step("learn.tap", best, trail.cellOf(best));
    return tap.pointer().isPresent() ? Optional.of(tap) : Optional.empty();
  }
}
