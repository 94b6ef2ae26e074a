package dev.gridpuzzle;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.internal.Prose;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A broken rule: a stable code to translate, an English message, and the cells to highlight. */
public final class RuleViolation {
  private final String code;
  private final String template;
  private final List<Cell> cells;

  private RuleViolation(String code, String template, List<Cell> cells) {
    this.code = requireNonNull(code, "code");
    this.template = requireNonNull(template, "message");
    this.cells = List.copyOf(cells);
  }

  /**
   * Describes a broken rule.
   *
   * @param code the rule's stable name
   * @param message the English message; a number in braces, such as <code>{14}</code>, is shown
   *     without them, in the notation asked for
   * @param cells the cells at fault
   * @return the violation
   */
  public static RuleViolation of(String code, String message, List<Cell> cells) {
    return new RuleViolation(code, message, cells);
  }

  /** {@return the rule's name, such as {@code trail.off-clue-line}, the same in every release} */
  public String code() {
    return code;
  }

  /** {@return what is wrong, in English} */
  public String message() {
    return message(Notation.NUMBERS);
  }

  /**
   * Says what is wrong, in English.
   *
   * @param notation how to write the board's numbers
   * @return the message
   */
  public String message(Notation notation) {
    return Prose.render(template, notation::write);
  }

  /**
   * Lists the cells at fault, the cell of the move first.
   *
   * @return the cells, possibly none; one lies outside the board if the move did, or if it is the
   *     place of a trail's clue
   */
  public List<Cell> cells() {
    return cells;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RuleViolation that
        && code.equals(that.code)
        && template.equals(that.template)
        && cells.equals(that.cells);
  }

  @Override
  public int hashCode() {
    return Objects.hash(code, template, cells);
  }

  @Override
  public String toString() {
    return code + ": " + message();
  }
}
