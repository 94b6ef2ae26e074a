package dev.gridpuzzle.format;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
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
public final class PuzzleFormatException extends IllegalArgumentException implements Message {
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

  /** The key of the cause; null in an exception that a release before 1.2.0 serialised. */
  private final @Nullable String code;

  /** The cause in any language. It is not serialised. */
  private final transient @Nullable Message cause;

  PuzzleFormatException(Fault fault) {
    this(fault, printable(fault.reason().in(Language.english())));
  }

  private PuzzleFormatException(Fault fault, String reason) {
    super(
        "Line " + fault.place().line() + ", column " + (fault.place().start() + 1) + ": " + reason);
    this.line = fault.place().line();
    this.column = fault.place().start() + 1;
    this.kind = PuzzleKind.of(fault.subject);
    this.reason = reason;
    this.forms = Lists.map(fault.forms(), BoardForm::of).toArray(new BoardForm[0]);
    this.code = fault.code;
    this.cause = fault.reason();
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

  /** {@return what was found and what was expected, in English and without the line and column} */
  public String reason() {
    return reason;
  }

  /**
   * {@return the key of this fault's template in a {@link Language}, such as {@code
   * read.uneven-row}} A later release may add or retire codes, report a text under another code, or
   * read what this one refuses. So do not pass a code to {@link Language#format}; {@link
   * #in(Language)} words the fault.
   */
  public String code() {
    return code == null ? "read.no-board" : code;
  }

  /** {@return the {@link #reason} in any language; after serialisation, in English} */
  @Override
  public String in(Language language, Notation notation) {
    return cause == null ? reason : printable(cause.in(language, notation));
  }

  /** {@return the puzzle that the text seemed to hold, if that could be told} */
  public Optional<PuzzleKind> kind() {
    return Optional.ofNullable(kind);
  }

  /**
   * {@return both forms that an ambiguous text could have, or none if it has another fault} {@link
   * PuzzleReader#readAs} settles it.
   */
  public List<BoardForm> possibleForms() {
    return forms == null ? List.of() : List.of(forms);
  }
}
