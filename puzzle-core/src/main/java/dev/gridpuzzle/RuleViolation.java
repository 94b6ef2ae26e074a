package dev.gridpuzzle;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.internal.Prose;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A broken rule: a stable code, a message in any language, and the cells to highlight. */
public final class RuleViolation implements Message {
  /** A message that the caller wrote. It is not in a catalogue, so it is never translated. */
  private record Template(String text, List<Integer> numbers) implements Message {
    @Override
    public String in(Language language, Notation notation) {
      return Prose.render(
          text, i -> i < numbers.size() ? notation.write(numbers.get(i)) : "{" + i + "}");
    }
  }

  private final String code;
  private final Message words;
  private final List<Integer> numbers;
  private final List<Cell> cells;

  private RuleViolation(String code, Message words, List<Integer> numbers, List<Cell> cells) {
    this.code = requireNonNull(code, "code");
    this.words = words;
    this.numbers = List.copyOf(numbers);
    this.cells = List.copyOf(cells);
  }

  /**
   * {@return the description of a broken rule}
   *
   * @param code the rule's stable name
   * @param message the English message, where <code>{0}</code> stands for the first of the numbers,
   *     and so on
   * @param numbers the board's numbers that are concerned
   * @param cells the cells at fault
   */
  public static RuleViolation of(
      String code, String message, List<Integer> numbers, List<Cell> cells) {
    Message words = new Template(requireNonNull(message, "message"), List.copyOf(numbers));
    return new RuleViolation(code, words, numbers, cells);
  }

  /**
   * {@return the description of a broken rule, which can be worded in any language}
   *
   * @param code the rule's stable name
   * @param message what is wrong
   * @param numbers the board's numbers that are concerned
   * @param cells the cells at fault
   */
  public static RuleViolation ofMessage(
      String code, Message message, List<Integer> numbers, List<Cell> cells) {
    return new RuleViolation(code, requireNonNull(message, "message"), numbers, cells);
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
   * {@return what is wrong, in English}
   *
   * @param notation how to write the board's numbers
   */
  public String message(Notation notation) {
    return in(Language.english(), notation);
  }

  @Override
  public String in(Language language, Notation notation) {
    return words.in(requireNonNull(language, "language"), requireNonNull(notation, "notation"));
  }

  /** {@return the numbers that a translation needs, in the order that the rule documents} */
  public List<Integer> numbers() {
    return numbers;
  }

  /**
   * {@return the cells at fault, if any, the cell of the move first} One lies outside the board if
   * the move did, or if it is the place of a trail's clue.
   */
  public List<Cell> cells() {
    return cells;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RuleViolation that
        && code.equals(that.code)
        && words.equals(that.words)
        && numbers.equals(that.numbers)
        && cells.equals(that.cells);
  }

  @Override
  public int hashCode() {
    return Objects.hash(code, words, numbers, cells);
  }

  @Override
  public String toString() {
    return code + ": " + message();
  }
}
