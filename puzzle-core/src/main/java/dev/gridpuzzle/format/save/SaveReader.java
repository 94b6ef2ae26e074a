package dev.gridpuzzle.format.save;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.format.id.DealId;
import dev.gridpuzzle.format.id.TrailCells;
import dev.gridpuzzle.format.id.TrailId;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.format.text.TextSource;
import dev.gridpuzzle.internal.Ascii;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one saved game, line by line, from its header to its {@code end}. Faults wait for {@link
 * #finish}, so that a caller can first move past the whole game.
 */
public final class SaveReader {
  private static final List<String> HEADER = List.of("gridpuzzle", "saved", "game");
  private static final String SUDOKU = "sudoku";

  private final boolean anyBoard;
  private final List<String> comments = new ArrayList<>();
  private @Nullable SaveLine header;
  private @Nullable Replay<?, ?> replay;

  /** Once a line is wrong, or breaks a rule, the lines after it mean nothing. */
  private @Nullable Fault fault;

  private Opened.@Nullable Illegal illegal;
  private long lastLine = 1;
  private int characters;
  private int commentCharacters;
  private boolean ended;

  /** Takes whether the caller knows more boards than the squares from 4x4 to 8x8. */
  public SaveReader(boolean anyBoard) {
    this.anyBoard = anyBoard;
  }

  /** Reads a text that holds one saved game. A title above it is kept as a comment. */
  public static Opened read(String text, boolean anyBoard) {
    SaveReader reader = new SaveReader(anyBoard);
    long number = 1;
    for (int start = 0, end; start < text.length(); number++) {
      end = start;
      while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
        end++;
      }
      if (!reader.take(number, text.substring(start, end))) {
        throw Span.startOfLine(1).fault(Subject.UNKNOWN, "read.too-long");
      }
      start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }
    return reader.finish();
  }

  /** Takes the next line, and returns false if the game has grown past the limit. */
  public boolean take(long number, String raw) {
    if (raw.length() > TextSource.LIMIT) {
      return false;
    }
    SaveLine line = new SaveLine(number, raw);
    if (!isPassedOver(line)) {
      try {
        read(line);
      } catch (Fault wrong) {
        fault = wrong;
      }
    }
    keepComment(line.comment());
    return characters <= TextSource.LIMIT && commentCharacters <= TextSource.LIMIT;
  }

  public boolean hasEnded() {
    return ended;
  }

  /** Returns the game, or throws its first fault. */
  public Opened finish() {
    if (header == null) {
      throw fault != null ? fault : Span.startOfLine(1).fault(Subject.UNKNOWN, "read.save-missing");
    }
    requireKnownVersion(header);
    if (!ended) {
      throw Span.startOfLine(lastLine).fault(Subject.UNKNOWN, "read.save-cut");
    }
    if (fault != null) {
      throw fault;
    }
    if (illegal != null) {
      return illegal;
    }
    if (replay == null) {
      throw new Span("end", lastLine, 0).fault(Subject.UNKNOWN, "read.save-puzzle");
    }
    return replay.finish(comments);
  }

  private boolean isPassedOver(SaveLine line) {
    boolean inGame = header != null && !ended;
    return line.isFiller() ? !isHeader(line) : inGame && line.isFromScreen();
  }

  private void keepComment(String comment) {
    if (!comment.isEmpty()) {
      comments.add(comment);
      commentCharacters += comment.length() + 1;
    }
  }

  private void read(SaveLine line) {
    if (header == null && isHeader(line)) {
      header = line;
      lastLine = line.all().line();
    } else if (header == null || ended) {
      keepRemark(line);
    } else {
      lastLine = line.all().line();
      characters += line.all().text().length() + 1;
      ended = line.count() == 1 && line.keyword(0).equals("end");
      if (!ended && fault == null && illegal == null) {
        illegal = replay == null ? readPuzzle(line) : replay.apply(line);
      }
    }
  }

  private static boolean isHeader(SaveLine line) {
    return startsWithHeader(line.all().text()) || hasHeaderInItsWords(line);
  }

  /** Any signs may stand before and between the words, as in "gridpuzzle saved/game". */
  private static boolean startsWithHeader(String text) {
    int at = 0;
    for (String word : HEADER) {
      int signs = at;
      while (at < text.length() && !Ascii.isWordPart(text, at)) {
        at++;
      }
      boolean apart = at > signs || at == 0;
      if (!apart || !text.regionMatches(true, at, word, 0, word.length())) {
        return false;
      }
      at += word.length();
    }
    return true;
  }

  /** A stray letter may cling to each word, as in "xgridpuzzle saved game". */
  private static boolean hasHeaderInItsWords(SaveLine line) {
    return Lists.all(HEADER, word -> line.keyword(HEADER.indexOf(word)).contains(word));
  }

  /** Words outside the game are kept, but a second game or a board is no remark. */
  private void keepRemark(SaveLine line) {
    boolean board = looksLikeId(line.keyword(0)) || isHeader(line);
    int numbers = 0;
    for (int i = 0; i < line.count(); i++) {
      numbers += line.number(i) >= 0 || line.keyword(i).equals(".") ? 1 : 0;
    }
    if (fault == null && (board || numbers == line.count())) {
      throw line.all().fault(Subject.UNKNOWN, ended ? "read.second-board" : "read.not-save");
    }
    keepComment("# " + line.all().text());
  }

  /** "Example:Monday" and "Sudoku:Monday" are titles. */
  private static boolean looksLikeId(String word) {
    int colon = word.indexOf(':');
    if (colon < 0 || word.endsWith(":")) {
      return false;
    }
    return word.startsWith("sudoku:")
        ? !Character.isLetter(word.charAt(colon + 1))
        : Ascii.isDigit(word.charAt(0)) && word.startsWith("x", Ascii.endOfDigits(word, 0));
  }

  /** The version is the fourth word, or the last where signs have joined those before it. */
  private static int versionIndex(SaveLine header) {
    return Math.min(HEADER.size(), header.count() - 1);
  }

  private static void requireKnownVersion(SaveLine header) {
    int version = header.number(versionIndex(header));
    if (version > SaveWriter.VERSION) {
      Fault newer = header.word(versionIndex(header)).fault(Subject.UNKNOWN, "read.save-newer");
      throw newer.with("version", version).with("known", SaveWriter.VERSION);
    }
    if (version < 1 || header.count() > HEADER.size() + 1) {
      throw header.all().fault(Subject.UNKNOWN, "read.save-version");
    }
  }

  private Opened.@Nullable Illegal readPuzzle(SaveLine line) {
    if (line.count() < 2 || !line.keyword(0).equals("puzzle")) {
      throw line.all().fault(Subject.UNKNOWN, "read.save-puzzle");
    }
    int version = requireNonNull(header).number(versionIndex(header));
    Span first = line.word(1);
    if (!Character.isDigit(first.text().charAt(0))) {
      SudokuState start = SudokuState.of(DealId.read(dealId(line)));
      replay = new Replay<>(SaveCodec.of(start), start, version, Opened.Sudoku::new);
      return null;
    }
    if (line.count() > 2) {
      throw line.word(2).fault(Subject.TRAIL, "read.id-pieces");
    }
    // Up to version 2 the case of an id does not matter, so no capital is taken for a hole.
    boolean early = version <= SaveWriter.FOR_SMALL_SQUARES;
    TrailCells cells =
        TrailId.read(early ? new Span(line.keyword(1), first.line(), first.start()) : first);
    if (!anyBoard) {
      cells.requireSmallSquare(first);
    }
    List<RuleViolation> violations = cells.violations();
    if (!violations.isEmpty()) {
      return new Opened.Illegal(Subject.TRAIL, violations);
    }
    TrailState start = TrailState.of(cells.puzzle());
    replay = new Replay<>(SaveCodec.of(start), start, version, Opened.Trail::new);
    return null;
  }

  /** Joins the words after "puzzle", without whatever stands between "sudoku" and the colon. */
  private static Span dealId(SaveLine line) {
    StringBuilder id = new StringBuilder();
    for (int i = 1; i < line.count(); i++) {
      id.append(line.word(i).text());
    }
    int colon = id.indexOf(":");
    int stray = line.keyword(1).startsWith(SUDOKU) ? Math.max(0, colon - SUDOKU.length()) : 0;
    if (stray > 0) {
      id.delete(SUDOKU.length(), colon);
    }
    Span first = line.word(1);
    return new Span(id.toString(), first.line(), first.start() + stray);
  }
}
