package dev.gridpuzzle.format;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Text that cannot be read as a board, which includes a number too high for its board. {@link
 * PuzzleReader} gives a board that can be read but breaks a rule as {@link Content.Illegal}; a
 * {@code parse} method that promises a legal one throws this, at the board's first line. Messages
 * hold no control characters, whatever the text did.
 */
public final class PuzzleFormatException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** The line, from 1. */
  private final long line;

  /** The column, from 1. */
  private final int column;

  /** The cause in English. */
  private final String reason;

  /** The puzzle that the text seemed to hold. */
  private final @Nullable PuzzleKind kind;

  /** What the text could be; null in an exception that release 1.0.0 serialised. */
  private final BoardForm @Nullable [] forms;

  PuzzleFormatException(long line, int column, @Nullable PuzzleKind kind, String reason) {
    this(line, column, kind, printable(reason), List.of());
  }

  private PuzzleFormatException(
      long line, int column, @Nullable PuzzleKind kind, String reason, List<BoardForm> forms) {
    super("Line " + line + ", column " + column + ": " + reason);
    this.line = line;
    this.column = column;
    this.kind = kind;
    this.reason = reason;
    this.forms = forms.toArray(new BoardForm[0]);
  }

  PuzzleFormatException(Fault fault) {
    this(
        fault.line,
        fault.column,
        PuzzleKind.of(fault.subject),
        printable(fault.reason),
        Lists.map(fault.forms(), BoardForm::of));
  }

  /** Runs a parser, and throws its fault as this exception. */
  static <T> T translating(Supplier<T> parser) {
    try {
      return parser.get();
    } catch (Fault fault) {
      throw new PuzzleFormatException(fault);
    }
  }

  private static String printable(String text) {
    StringBuilder safe = new StringBuilder();
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int c = text.codePointAt(at);
      if (Prose.isInvisible(c)) {
        String hex = Integer.toHexString(0x10000 + c).substring(1).toUpperCase(Locale.ROOT);
        safe.append("<U+").append(hex).append('>');
      } else {
        safe.appendCodePoint(c);
      }
    }
    return safe.toString();
  }

  /** {@return the line of the fault, from 1} */
  public long line() {
    return line;
  }

  /** {@return the column of the fault, in characters from 1} */
  public int column() {
    return column;
  }

  /** {@return what was found and what was expected, without the line and column} */
  public String reason() {
    return reason;
  }

  /** {@return the puzzle that the text seemed to hold, if that could be told} */
  public Optional<PuzzleKind> kind() {
    return Optional.ofNullable(kind);
  }

  /**
   * Lists what text could be that could be two things. {@link PuzzleReader#readAs} settles it.
   *
   * @return both forms, or none if the text has another fault
   */
  public List<BoardForm> possibleForms() {
    return forms == null ? List.of() : List.of(forms);
  }
}
