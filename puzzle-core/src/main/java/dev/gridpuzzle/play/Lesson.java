package dev.gridpuzzle.play;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailHint;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.words.Conjunction;
import dev.gridpuzzle.words.Phrase;
import dev.gridpuzzle.words.TrailWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A hint, in stages and as a whole.
 *
 * @param reasons the reasons, of which each stage after the first adds one
 * @param move the move that the last stage tells; a dead end has none
 */
record Lesson<M>(List<Notice> stages, Notice whole, List<Reason> reasons, Optional<M> move) {
  /** Makes the three kinds of stage: where to look, each reason, and the move. */
  static <M> Lesson<M> of(Reason nudge, List<Reason> reasons, Message advice, M move) {
    List<Notice> stages = new ArrayList<>();
    stages.add(Notice.saying(List.of(nudge)).marking(nudge));
    Map<Cell, Integer> supposed = new HashMap<>();
    List<Cell> evidence = new ArrayList<>();
    List<Message> told = new ArrayList<>();
    for (Reason reason : reasons) {
      if (!reason.isSupposed()) {
        supposed.clear();
      }
      for (Reason.Mark mark : reason.cells()) {
        if (mark.role() == Role.FILLED && reason.isSupposed()) {
          supposed.put(mark.cell(), mark.number());
        } else if (mark.role() == Role.CLUE
            || (mark.role() == Role.PLACED && !reason.isSupposed())) {
          evidence.add(mark.cell());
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
    return new Lesson<>(
        stages, whole.marking(evidence, Look.Highlight.EVIDENCE), reasons, Optional.of(move));
  }

  /** Says that something is wrong, then which numbers are, and last how far to go back. */
  static Lesson<TrailMove> ofDeadEnd(TrailState state, TrailHint hint) {
    List<Integer> wrong = hint.wrongNumbers();
    if (wrong.isEmpty()) {
      Notice outlook = Notice.saying(List.of(hint));
      return new Lesson<>(List.of(outlook), outlook, List.of(), Optional.empty());
    }
    List<Cell> cells = Lists.map(wrong, number -> state.cellOf(number).orElseThrow());
    Message named =
        Phrase.of("hint.wrong-numbers")
            .with("numbers", TrailWords.numbers(wrong, Conjunction.AND))
            .withCount("count", wrong.size());
    List<Notice> stages =
        List.of(
            Notice.saying(List.of(Phrase.of("hint.something-wrong"))),
            Notice.saying(List.of(named)).marking(cells, Look.Highlight.FAULT),
            Notice.saying(List.of(named, hint)).marking(cells, Look.Highlight.FAULT));
    Notice whole = Notice.saying(List.of(hint, named)).marking(cells, Look.Highlight.FAULT);
    return new Lesson<>(stages, whole, List.of(), Optional.empty());
  }
}
