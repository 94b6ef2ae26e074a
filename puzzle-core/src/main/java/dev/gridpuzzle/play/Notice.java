package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.words.Phrase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a session is telling its player: messages, and the cells that they speak of.
 *
 * @param solution a full board to show in place of the player's
 * @param move the move that a hint has told
 */
record Notice(
    List<Message> messages,
    Map<Cell, Look.Highlight> highlights,
    @Nullable RuleViolation refusal,
    @Nullable Board solution,
    @Nullable Move move) {

  static final Notice NONE = saying(List.of());

  static Notice saying(List<Message> messages) {
    return new Notice(List.copyOf(messages), Map.of(), null, null, null);
  }

  static Notice refusing(RuleViolation violation) {
    return new Notice(List.of(violation), Map.of(), violation, null, null)
        .marking(violation.cells(), Look.Highlight.FAULT);
  }

  /** Refuses for a reason of the session's own, whose code is its key in the catalogues. */
  static Notice refusing(String code, Cell... cells) {
    return refusing(RuleViolation.ofMessage(code, Phrase.of(code), List.of(), List.of(cells)));
  }

  static Notice showing(Board solution) {
    return new Notice(List.of(), Map.of(), null, solution, null);
  }

  /** Adds highlights, which cover earlier ones. */
  Notice marking(List<Cell> cells, Look.Highlight highlight) {
    Map<Cell, Look.Highlight> more = new HashMap<>(highlights);
    cells.forEach(cell -> more.put(cell, highlight));
    return new Notice(messages, more, refusal, solution, move);
  }

  Notice advising(Move advised) {
    return new Notice(messages, highlights, refusal, solution, advised);
  }

  /**
   * A hint stays while the player moves to its cell, but a refusal or the solution goes at once.
   */
  Notice ifLasting() {
    return refusal == null && solution == null ? this : NONE;
  }
}
