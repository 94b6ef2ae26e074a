package dev.gridpuzzle.words;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.RuleViolation;
import java.util.List;

/** A violation, followed in brackets by the names of some cells. */
public record Located(RuleViolation violation, List<Message> cells) implements Message {
  /** Names the hexagon at fault while its board is at hand, which a verdict's is not. */
  public static RuleViolation onHexagons(RuleViolation broken, Board board) {
    List<Cell> cells = broken.cells();
    if (cells.isEmpty() || !board.contains(cells.get(0))) {
      return broken;
    }
    Message words = new Located(broken, List.of(new CellNames(board).of(cells.get(0))));
    return RuleViolation.ofMessage(broken.code(), words, broken.numbers(), cells);
  }

  /** No English template of a rule ends in a bracket, so only {@link #onHexagons} adds one. */
  public static boolean namesItsCell(RuleViolation violation) {
    return violation.message().endsWith(").");
  }

  @Override
  public String in(Language language, Notation notation) {
    String text = violation.in(language, notation);
    String bare = text.endsWith(".") ? text.substring(0, text.length() - 1) : text;
    return cells.isEmpty()
        ? bare + "."
        : Phrase.of("verdict.at")
            .with("violation", Phrase.literal(bare))
            .with("cells", Phrase.and(cells))
            .in(language, notation);
  }
}
