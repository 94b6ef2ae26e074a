package dev.gridpuzzle.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.format.text.Fault;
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
  /** Stands in for a JSON library where the caller has given none. */
  public static final UnaryOperator<String> NO_JSON =
      json -> {
        throw Span.startOfLine(1).fault(Subject.UNKNOWN, "read.json");
      };

  /**
   * Text that resembles no board gets one fault for this many lines, and not one for each block.
   */
  private static final int LINES_OF_JUNK = 100_000;

  /** A board with its first line, and the seed and title above it. */
  public record Entry(Found found, long line, OptionalLong seed, @Nullable String title) {}

  private final Lines lines;
  private final UnaryOperator<String> jsonToText;
  private Meaning meaning = Meaning.SMALL_SQUARES;

  private Preamble preamble = new Preamble(false);

  /** An array, or a line of JSON, that has more boards to give. */
  private @Nullable ArrayBoards array;

  private @Nullable JsonText json;
  private boolean begun;
  private boolean afterUntitledId;

  /** Up to this line, more junk belongs to the junk that was last reported. */
  private long junkThrough;

  public BoardReader(InputStream in, UnaryOperator<String> jsonToText) {
    this.lines = new Lines(in);
    this.jsonToText = jsonToText;
  }

  public Meaning meaning() {
    return meaning;
  }

  /** Says what bare cells stand for from now on, and which boards are taken. */
  public void readAs(Meaning changed) {
    meaning = changed;
  }

  /** Reads a text that holds one board. */
  public static Entry only(String text, Meaning meaning) {
    BoardReader reader = new BoardReader(new ByteArrayInputStream(text.getBytes(UTF_8)), NO_JSON);
    reader.readAs(meaning);
    try {
      Entry entry = reader.next().map(BoardReader::undamaged).orElseThrow();
      Optional<Entry> second = reader.next().map(BoardReader::undamaged);
      if (second.isPresent()) {
        throw Span.startOfLine(second.get().line()).fault(Subject.UNKNOWN, "read.second-board");
      }
      return entry;
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  private static Entry undamaged(Entry entry) {
    if (entry.found instanceof Found.Damaged damaged) {
      throw damaged.fault();
    }
    return entry;
  }

  /** Tells whether a text starts like the id of a trail or a deal. */
  public static boolean isId(String text) {
    LineKind kind = new Line(1, text, Line.Gap.NONE).kind;
    return kind == LineKind.TRAIL_ID || kind == LineKind.DEAL_ID;
  }

  public Optional<Entry> next() throws IOException {
    if (array != null && !array.hasEnded()) {
      Placed board = array.next(meaning, null);
      return entry(board.found(), board.line(), preamble);
    }
    if (json != null && json.hasNext()) {
      return readJson(json, new Preamble(true));
    }

    for (Line line; (line = lines.first()) != null; lines.skipThrough(line.number)) {
      if (line.kind == LineKind.BRACKETS && ArrayBoards.startAt(lines, line)) {
        Preamble above = startBoard(line.kind);
        array = new ArrayBoards(lines, line);
        return entry(
            array.next(above.applyTo(meaning), above.heading == null ? null : above.size()).found(),
            line.number,
            above);
      }
      if (JsonText.startsAt(lines, line)) {
        Preamble above = startBoard(LineKind.JSON);
        json = new JsonText(lines, line);
        return readJson(json, above);
      }
      if (line.kind.namesFormat()) {
        Preamble above = startBoard(line.kind);
        if (line.kind == LineKind.SAVE_HEADER) {
          return entry(
              NamedFormats.savedGame(lines, line, above, preamble, meaning.anyBoard()),
              line.number,
              above);
        }
        return entry(NamedFormats.read(lines, line), line.number, above);
      }
      Placed board;
      try {
        board =
            new BareBoards(lines, preamble.applyTo(meaning))
                .read(line, preamble.title, preamble.size());
      } catch (Fault wrong) {
        board = new Placed(new Found.Damaged(wrong, false), line.number);
      }
      boolean junk =
          board != null && board.found() instanceof Found.Damaged damaged && damaged.isJunk();
      if (board == null) {
        preamble.add(line);
      } else if (junk && line.number < junkThrough) {
        preamble = new Preamble(true);
      } else {
        Preamble above = startBoard(LineKind.ROW);
        junkThrough = junk ? line.number + LINES_OF_JUNK : 0;
        return entry(board.found(), board.line(), above);
      }
    }
    requireCleanEnd();
    return Optional.empty();
  }

  /** Returns what stands above the board that starts now. */
  private Preamble startBoard(LineKind kind) {
    Preamble above = preamble;
    preamble = new Preamble(true);
    begun = true;
    junkThrough = 0;
    // In a bare list of ids, a line of words is a damaged id and not a title.
    boolean inList = afterUntitledId && kind.isOneLineBoard();
    if (inList && above.title != null && above.title.above.blanks() == 0) {
      throw above.title.span().fault(Subject.UNKNOWN, "read.id-in-list");
    }
    afterUntitledId = above.title == null && kind.isOneLineBoard();
    return above;
  }

  private void requireCleanEnd() {
    Line words = junkThrough > 0 ? null : preamble.firstTitle;
    boolean empty = !begun;
    startBoard(LineKind.BLANK);
    lines.throwIfRefused();
    if (words != null) {
      String text = words.text.strip();
      String code = text.startsWith("<") && text.endsWith(">") ? "read.markup" : "read.no-board";
      throw words.span().fault(Subject.UNKNOWN, code).with("language", "XML");
    }
    if (empty) {
      throw Span.startOfLine(1).fault(Subject.UNKNOWN, "read.nothing");
    }
  }

  private Optional<Entry> entry(Found found, long line, Preamble above) {
    meaning.requireWanted(found, line);
    return Optional.of(
        new Entry(found, line, above.seed, above.title == null ? null : above.title.span().text()));
  }

  private Optional<Entry> readJson(JsonText objects, Preamble above) throws IOException {
    Span place = objects.place();
    String object = objects.next();
    try {
      String text = requireNonNull(jsonToText.apply(object), "the text from jsonToText");
      Entry inner = only(text, meaning);
      above.seed = inner.seed();
      return entry(inner.found(), place.line(), above);
    } catch (Fault inner) {
      throw inner.movedTo(place);
    } catch (IllegalArgumentException refused) {
      String reason = String.valueOf(refused.getMessage());
      throw place.fault(Subject.UNKNOWN, "read.json-refused").with("reason", reason);
    }
  }
}
