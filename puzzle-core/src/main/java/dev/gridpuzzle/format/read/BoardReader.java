package dev.gridpuzzle.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.format.id.TrailId;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.format.text.Span;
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
  private static final String ANY_BOARD = "a picture, an id, a deal or a saved game";

  /** Stands in for a JSON library where the caller has given none. */
  public static final UnaryOperator<String> NO_JSON =
      json -> {
        throw new IllegalArgumentException("Found a JSON object, expected " + ANY_BOARD + ".");
      };

  /** A board with its first line, and the seed and title above it. */
  public record Entry(Found found, long line, OptionalLong seed, @Nullable String title) {}

  private final LineQueue queue;
  private final UnaryOperator<String> jsonToText;
  private @Nullable Form asked;

  /** An array, or a line of JSON, that has more boards to give. */
  private @Nullable ArrayScanner array;

  private @Nullable JsonText json;
  private @Nullable LineKind previous;
  private boolean previousHadTitle;

  public BoardReader(InputStream in, UnaryOperator<String> jsonToText) {
    this.queue = new LineQueue(in);
    this.jsonToText = jsonToText;
  }

  /** Says what bare cells stand for from now on. */
  public void readAs(Form form) {
    asked = form;
  }

  /** Reads a text that holds one board, in a given form or in whichever it shows. */
  public static Entry only(String text, @Nullable Form form) {
    BoardReader reader = new BoardReader(new ByteArrayInputStream(text.getBytes(UTF_8)), NO_JSON);
    reader.asked = form;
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
    Preamble above = new Preamble(previous != null);
    if (array != null && !array.hasEnded()) {
      return Optional.of(readArray(array, above, 0));
    }
    if (json != null && json.hasNext()) {
      return Optional.of(readJson(json, above));
    }
    Titles titles = new Titles(queue);
    for (TextLine line = queue.first(); line != null; line = queue.first()) {
      above.addMargin(line.above);
      Integer bracket = line.kind.announces() ? null : ArrayStart.find(queue, line);
      if (bracket != null) {
        noteStart(LineKind.ROW, above);
        array = new ArrayScanner(queue, line, bracket);
        return Optional.of(readArray(array, above, line.number));
      }
      if (JsonText.startsAt(queue, line)) {
        noteStart(LineKind.JSON, above);
        json = new JsonText(queue, line);
        return Optional.of(readJson(json, above));
      }
      if (line.kind.announces()) {
        noteStart(line.kind, above);
        return Optional.of(entry(readAnnounced(line, above), line.number, above));
      }
      TextLine filler = titles.lastFiller(line);
      if (filler != null) {
        queue.skipThrough(filler);
      } else if (titles.isTitle(line)) {
        above.addTitle(line);
        queue.skipThrough(line);
      } else {
        noteStart(LineKind.ROW, above);
        BareRows.Placed board = BareRows.read(queue, new Choice(asked), line, above.title);
        return Optional.of(entry(board.found(), board.line(), above));
      }
    }
    requireCleanEnd(above.firstTitle);
    return Optional.empty();
  }

  private void requireCleanEnd(@Nullable TextLine words) {
    boolean nothingRead = previous == null;
    previous = LineKind.BLANK;
    queue.throwIfRefused();
    if (words != null) {
      throw ForeignFormats.isElement(words)
          ? words.span().fault(Subject.UNKNOWN, ForeignFormats.markup("XML"))
          : words.span().mismatch(Subject.UNKNOWN, ANY_BOARD);
    }
    if (nothingRead) {
      throw new Fault(1, 1, Subject.UNKNOWN, "Found nothing, expected " + ANY_BOARD + ".");
    }
  }

  /** In a bare list of ids, a line of words is a damaged id and not a title. */
  private void noteStart(LineKind kind, Preamble above) {
    TextLine title = above.title;
    boolean inList = previous != null && previous.isOneLineBoard() && kind.isOneLineBoard();
    if (title != null && inList && title.above.blanks == 0 && !previousHadTitle) {
      throw title.span().mismatch(Subject.UNKNOWN, "an id like those around it");
    }
    previousHadTitle = title != null;
    previous = kind;
  }

  private static Entry entry(Found found, long line, Preamble above) {
    return new Entry(
        found, line, above.seed, above.title == null ? null : above.title.span().text());
  }

  private Found readAnnounced(TextLine first, Preamble above) throws IOException {
    if (first.kind.isOneLineBoard()) {
      queue.skipThrough(first);
    }
    return switch (first.kind) {
      case TRAIL_ID -> new Found.Trail(readTrailId(first), Form.BORDERED, false);
      case SUDOKU_ID -> new Found.Deal(DealNumbers.ofId(first));
      case ABC_HEADER -> AbcPath.read(queue, first);
      case SAVE_HEADER -> new Found.Save(SaveFinder.read(queue, first, above.comments()));
      case DOCUMENT -> throw ForeignFormats.document(queue, first);
      case ASCENT_SEED -> throw ForeignFormats.ascentSeed(first);
      case ASCENT_SAVE -> throw ForeignFormats.ascentSave(queue, first);
      default ->
          throw first
              .span()
              .mismatch(
                  Subject.UNKNOWN, "an id that starts its line with 5x5mE: or sudoku: or the like");
    };
  }

  private static Board readTrailId(TextLine line) {
    if (line.count() > 1) {
      throw line.token(1).span().mismatch(Subject.TRAIL, "an id in one piece, alone on its line");
    }
    return TrailId.read(line.token(0).span());
  }

  /** The first board of an array starts at its opening line, and a later one at its first cell. */
  private Entry readArray(ArrayScanner scanner, Preamble above, long openingLine)
      throws IOException {
    ArrayRows rows = scanner.next();
    long line = openingLine > 0 ? openingLine : rows.start().line();
    return entry(rows.meaning(new Choice(asked)), line, above);
  }

  private Entry readJson(JsonText objects, Preamble above) throws IOException {
    Span place = objects.place();
    String object = objects.next();
    try {
      Entry inner =
          only(requireNonNull(jsonToText.apply(object), "the text from jsonToText"), asked);
      above.seed = inner.seed();
      return entry(inner.found(), place.line(), above);
    } catch (Fault inner) {
      throw inner.movedTo(place);
    } catch (IllegalArgumentException refused) {
      throw place.fault(Subject.UNKNOWN, String.valueOf(refused.getMessage()));
    }
  }
}
