package dev.gridpuzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads the boards of a text one after another, in any mix of formats, holding only one at a time.
 * It takes text as people save it: UTF-8, UTF-16 or Latin-1, any line ends, spreadsheet rows,
 * frames, comments and titles. One line, board or saved game may be 1 MiB.
 *
 * <p>A reader has a position, so it is neither immutable nor thread-safe. It never closes its
 * stream.
 */
public final class PuzzleReader {
  private static final String ANY_BOARD = "a picture, an id, a deal or a saved game";

  private final Lines lines;
  private final UnaryOperator<String> jsonToText;
  private @Nullable LineType previous;
  private boolean previousHadTitle;

  private PuzzleReader(InputStream in, UnaryOperator<String> jsonToText) {
    this.lines = new Lines(in);
    this.jsonToText = requireNonNull(jsonToText, "jsonToText");
  }

  /**
   * Opens a reader, for which JSON is unreadable.
   *
   * @param in the bytes of the text
   * @return the reader
   */
  public static PuzzleReader of(InputStream in) {
    return new PuzzleReader(
        in,
        json -> {
          throw new IllegalArgumentException("Found JSON, expected " + ANY_BOARD + ".");
        });
  }

  /**
   * Opens a reader that also takes JSON objects, through a JSON library of the caller's.
   *
   * @param in the bytes of the text
   * @param jsonToText turns one object into one board in any other format, or throws {@link
   *     IllegalArgumentException} with the reason why it is unreadable
   * @return the reader
   */
  public static PuzzleReader of(InputStream in, UnaryOperator<String> jsonToText) {
    return new PuzzleReader(in, jsonToText);
  }

  /**
   * Reads a text that holds one board.
   *
   * @param text the board in any format
   * @return what it holds
   * @throws PuzzleFormatException if it is unreadable, or holds a second board
   */
  public static Content parse(String text) {
    return only(text).content();
  }

  /** Reads a text that must hold one legal board of a certain type. */
  static <C extends Content> C parse(String text, Class<C> type, String expected) {
    PuzzleEntry entry = only(text);
    Content content = entry.content();
    if (type.isInstance(content)) {
      return type.cast(content);
    }
    String reason =
        content instanceof Content.Illegal illegal
            ? illegal.violations().get(0).message()
            : "Found another kind of board, expected " + expected + ".";
    throw new PuzzleFormatException(entry.line(), 1, content.kind(), reason);
  }

  private static PuzzleEntry only(String text) {
    PuzzleReader reader = of(new ByteArrayInputStream(text.getBytes(UTF_8)));
    try {
      PuzzleEntry entry = reader.next().orElseThrow();
      Optional<PuzzleEntry> second = reader.next();
      if (second.isPresent()) {
        throw new PuzzleFormatException(
            second.get().line(), 1, null, "Found a second board, expected only one.");
      }
      return entry;
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /**
   * Reads the next board. After a {@link PuzzleFormatException}, the next call goes on with the
   * board that follows; only a binary file, a drawing or text over a limit ends there.
   *
   * @return the board, or empty at the end of the text
   * @throws PuzzleFormatException if the board is unreadable, or the text holds none at all
   * @throws IOException if the stream fails
   */
  public Optional<PuzzleEntry> next() throws IOException {
    Line title = null;
    Line firstTitle = null;
    OptionalLong seed = OptionalLong.empty();
    for (Line line = lines.peek(0); line != null; line = lines.peek(0)) {
      seed = line.seed.isPresent() ? line.seed : seed;
      boolean maybeFiller = line.type == LineType.WORDS || line.type == LineType.SPACER;
      if (!maybeFiller || Blocks.startsAtFiller(lines)) {
        return Optional.of(read(line, title, seed));
      }
      if (line.type == LineType.WORDS) {
        title = line;
        firstTitle = firstTitle == null ? line : firstTitle;
      }
      lines.skip(1);
    }
    boolean nothingRead = previous == null;
    previous = LineType.BLANK;
    lines.throwIfRefused();
    if (firstTitle != null) {
      throw firstTitle.asToken().mismatch(null, ANY_BOARD);
    }
    if (nothingRead) {
      throw new PuzzleFormatException(1, 1, null, "Found nothing, expected " + ANY_BOARD + ".");
    }
    return Optional.empty();
  }

  private PuzzleEntry read(Line first, @Nullable Line title, OptionalLong seed) throws IOException {
    boolean inList = previous != null && previous.isOneLineBoard() && first.type.isOneLineBoard();
    if (title != null && inList && !title.afterGap && !previousHadTitle) {
      // In a bare list of ids, a line of words is a damaged id and not a title.
      throw title.asToken().mismatch(null, "an id like those around it");
    }
    previousHadTitle = title != null && (!inList || previousHadTitle || title.afterGap);
    previous = first.type;
    String words = title == null ? null : title.asToken().text();
    if (first.type == LineType.JSON) {
      PuzzleEntry inner = readJson(first);
      return new PuzzleEntry(inner.content(), first.number, inner.seed(), words);
    }
    return new PuzzleEntry(readContent(first), first.number, seed, words);
  }

  private Content readContent(Line first) throws IOException {
    if (first.type.isOneLineBoard()) {
      lines.skip(1);
    }
    return switch (first.type) {
      case DRAWING ->
          throw lines.refuse(first, "Found a PDF or SVG drawing, which cannot be read back.");
      case TRAIL_ID -> Grid.trail(AscentId.read(first, 0));
      case SUDOKU_ID -> new Content.Sudoku(DealText.readId(first, 0));
      case BROKEN_ID ->
          throw first
              .asToken()
              .mismatch(null, "an id that starts its line with 5x5mE: or sudoku: or the like");
      case ABC_HEADER -> AbcPath.read(lines, first);
      case SAVE_HEADER -> SaveReader.read(lines, first);
      default -> Blocks.read(lines, first);
    };
  }

  private PuzzleEntry readJson(Line first) throws IOException {
    String json = JsonText.read(lines, first);
    try {
      return only(requireNonNull(jsonToText.apply(json), "the text from jsonToText"));
    } catch (PuzzleFormatException inner) {
      throw first.asToken().error(inner.kind().orElse(null), inner.reason());
    } catch (IllegalArgumentException refused) {
      throw first.asToken().error(null, String.valueOf(refused.getMessage()));
    }
  }
}
