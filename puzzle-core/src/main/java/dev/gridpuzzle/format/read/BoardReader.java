package dev.gridpuzzle.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.format.id.TrailId;
import dev.gridpuzzle.format.save.SaveReader;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Subject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds the boards of a text one after another. Whatever it cannot read is a {@link Fault}. */
public final class BoardReader {
  public static final String ANY_BOARD = "a picture, an id, a deal or a saved game";

  /** A board with its first line, and the seed and title above it. */
  public record Entry(Found found, long line, OptionalLong seed, @Nullable String title) {}

  private final Lines lines;
  private final UnaryOperator<String> jsonToText;
  private @Nullable LineType previous;
  private boolean previousHadTitle;

  public BoardReader(InputStream in, UnaryOperator<String> jsonToText) {
    this.lines = new Lines(in);
    this.jsonToText = jsonToText;
  }

  public static String refuseJson(String json) {
    throw new IllegalArgumentException("Found JSON, expected " + ANY_BOARD + ".");
  }

  /** Reads a text that holds one board. */
  public static Entry only(String text) {
    BoardReader reader =
        new BoardReader(new ByteArrayInputStream(text.getBytes(UTF_8)), BoardReader::refuseJson);
    try {
      Entry entry = reader.next().orElseThrow();
      Optional<Entry> second = reader.next();
      if (second.isPresent()) {
        throw new Fault(
            second.get().line(), 1, Subject.UNKNOWN, "Found a second board, expected only one.");
      }
      return entry;
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  public Optional<Entry> next() throws IOException {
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
      throw firstTitle.asToken().mismatch(Subject.UNKNOWN, ANY_BOARD);
    }
    if (nothingRead) {
      throw new Fault(1, 1, Subject.UNKNOWN, "Found nothing, expected " + ANY_BOARD + ".");
    }
    return Optional.empty();
  }

  private Entry read(Line first, @Nullable Line title, OptionalLong seed) throws IOException {
    boolean inList = previous != null && previous.isOneLineBoard() && first.type.isOneLineBoard();
    if (title != null && inList && !title.afterGap && !previousHadTitle) {
      // In a bare list of ids, a line of words is a damaged id and not a title.
      throw title.asToken().mismatch(Subject.UNKNOWN, "an id like those around it");
    }
    previousHadTitle = title != null && (!inList || previousHadTitle || title.afterGap);
    previous = first.type;
    String words = title == null ? null : title.asToken().text();
    if (first.type == LineType.JSON) {
      Entry inner = readJson(first);
      return new Entry(inner.found(), first.number, inner.seed(), words);
    }
    return new Entry(readContent(first), first.number, seed, words);
  }

  private Found readContent(Line first) throws IOException {
    if (first.type.isOneLineBoard()) {
      lines.skip(1);
    }
    return switch (first.type) {
      case DRAWING ->
          throw lines.refuse(first, "Found a PDF or SVG drawing, which cannot be read back.");
      case TRAIL_ID -> new Found.Picture(readTrailId(first));
      case SUDOKU_ID -> new Found.Deal(DealText.readId(first));
      case BROKEN_ID ->
          throw first
              .asToken()
              .mismatch(
                  Subject.UNKNOWN, "an id that starts its line with 5x5mE: or sudoku: or the like");
      case ABC_HEADER -> AbcPath.read(lines, first);
      case SAVE_HEADER -> readSave(first);
      default -> Blocks.read(lines, first);
    };
  }

  private static Board readTrailId(Line line) {
    if (line.count() > 1) {
      throw line.token(1).mismatch(Subject.TRAIL, "an id in one piece, alone on its line");
    }
    return TrailId.read(line.token(0).span());
  }

  /** Finds where a saved game ends, and leaves its meaning to the strict parser. */
  private Found readSave(Line header) throws IOException {
    SaveReader save = new SaveReader();
    for (Line line = header; line != null && !save.hasEnded(); line = lines.peek(0)) {
      if (!line.equals(header) && startsBoard(line)) {
        break;
      }
      lines.skip(1);
      if (!save.take(line.number, line.whole)) {
        throw lines.refuseAsTooLarge(header);
      }
    }
    if (!save.hasEnded()) {
      lines.throwIfRefused();
    }
    return new Found.Save(save.finish());
  }

  private static boolean startsBoard(Line line) {
    return switch (line.type) {
      case SAVE_HEADER, ABC_HEADER, TRAIL_ID, SUDOKU_ID, JSON -> true;
      default -> false;
    };
  }

  private Entry readJson(Line first) throws IOException {
    String json = JsonText.read(lines, first);
    try {
      return only(requireNonNull(jsonToText.apply(json), "the text from jsonToText"));
    } catch (Fault inner) {
      throw first.asToken().error(inner.subject, inner.reason);
    } catch (IllegalArgumentException refused) {
      throw first.asToken().error(Subject.UNKNOWN, String.valueOf(refused.getMessage()));
    }
  }
}
