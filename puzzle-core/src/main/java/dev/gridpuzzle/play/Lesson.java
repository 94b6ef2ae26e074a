package dev.gridpuzzle.play;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailHint;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.words.Phrase;
import dev.gridpuzzle.words.TrailWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A hint, in stages and as a whole.
 *
 * @param reasons those of the stages after the first, one for each
 * @param move the move that its last stage tells, if any
 * @param shown how many stages have been shown
 */
record Lesson(
    List<Notice> stages, Notice whole, List<Reason> reasons, @Nullable Move move, int shown) {
  /** Makes the three kinds of stage: where to look, each reason, and the move. */
  static Lesson of(Reason nudge, List<Reason> reasons, Message advice, Move move) {
    List<Notice> stages = new ArrayList<>();
    stages.add(Notice.saying(List.of(nudge)).marking(nudge));
    Map<Cell, Integer> supposed = new HashMap<>();
    List<Message> told = new ArrayList<>();
    for (Reason reason : reasons) {
      if (!reason.isSupposed()) {
        supposed.clear();
      }
      for (Reason.Mark mark : reason.cells()) {
        if (reason.isSupposed() && mark.role() == Reason.Role.FILLED) {
          supposed.put(mark.cell(), mark.number());
        }
      }
      told.add(reason);
      stages.add(Notice.saying(told).marking(reason).supposing(supposed));
    }
    List<Cell> target = move instanceof Placement place ? List.of(place.cell()) : List.of();
    told.add(advice);
    stages.add(Notice.saying(told).marking(target, Look.Highlight.TARGET));

    // The whole hint names the move first.
    told.add(0, told.remove(told.size() - 1));
    Notice whole = Notice.saying(told).marking(target, Look.Highlight.TARGET);
    for (Reason reason : reasons) {
      List<Reason.Mark> evidence =
          Lists.filter(
              reason.cells(),
              mark ->
                  mark.role() == Reason.Role.CLUE
                      || (mark.role() == Reason.Role.PLACED && !reason.isSupposed()));
      whole = whole.marking(Lists.map(evidence, Reason.Mark::cell), Look.Highlight.EVIDENCE);
    }
    return new Lesson(stages, whole, reasons, move, 0);
  }

  /**
   * Makes the stages of a dead end: that something is wrong, which numbers are, and how far to go
   * back.
   */
  static Lesson ofDeadEnd(TrailState state, TrailHint hint) {
    List<Integer> wrong = hint.wrongNumbers();
    if (wrong.isEmpty()) {
      return new Lesson(
          List.of(Notice.saying(List.of(hint))), Notice.saying(List.of(hint)), List.of(), null, 0);
    }
    List<Cell> cells = Lists.map(wrong, number -> state.cellOf(number).orElseThrow());
    Message named =
        Phrase.of("hint.wrong-numbers")
            .with("numbers", TrailWords.numbers(wrong, "and"))
            .withCount("count", wrong.size());
    List<Notice> stages =
        List.of(
            Notice.saying(List.of(Phrase.of("hint.something-wrong"))),
            Notice.saying(List.of(named)).marking(cells, Look.Highlight.FAULT),
            Notice.saying(List.of(named, hint)).marking(cells, Look.Highlight.FAULT));
    return new Lesson(
        stages,
        Notice.saying(List.of(hint, named)).marking(cells, Look.Highlight.FAULT),
        List.of(),
        null,
        0);
  }

  Lesson showing(int count) {
    return new Lesson(stages, whole, reasons, move, Math.min(count, stages.size()));
  }

  Notice current() {
    return stages.get(shown - 1);
  }

  /** Returns the move once it has been told. */
  @Nullable Move toldMove() {
    return shown == stages.size() ? move : null;
  }

  List<Reason> reasonsShown() {
    return reasons.subList(0, Math.min(reasons.size(), shown - 1));
  }
}
