package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Typography;
import dev.gridpuzzle.internal.Ascii;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line of plain text, split into tokens up to its comment. */
final class TextLine {
  /** Brackets and stars are also how the game marks cells on a terminal. */
  private static final String SEPARATORS = " \t,;|\"'()[]{}<>*";

  /** What may stand between fields that can be blank, from the surest down. */
  static final String DELIMITERS = ";\t,|";

  final long number;

  /** The line as it was written. */
  final String raw;

  /** The line in plain characters. */
  final String whole;

  /** The same, without the comment. */
  final String text;

  final Margin above;
  final TokenCounts counts = new TokenCounts();
  final LineKind kind;

  /** Whether a nested array opens on it. */
  final boolean opensArray;

  /** The paragraphs that start here, kept while it waits: each is asked for several times. */
  @Nullable Paragraph paragraph;

  @Nullable Paragraph letteredParagraph;

  /** Set by the queue, while both lines are waiting in it. */
  @Nullable TextLine next;

  /** Start and end of each token: a long line's tokens would not fit a small heap as objects. */
  private int[] bounds = new int[16];

  /** The first tokens, which are all that a board's row has. */
  private final Token[] tokens = new Token[Table.LARGEST];

  private int count;
  private int width = -1;

  TextLine(long number, String raw, Margin above) {
    this.number = number;
    this.raw = raw;
    this.whole = Typography.plain(raw);
    this.text = whole.substring(0, commentStart(whole));
    this.above = above;
    split(assignedRowStart());
    this.kind = LineKind.of(this);
    this.opensArray = ArrayStart.isOn(this);
  }

  private static int commentStart(String text) {
    int hash = text.indexOf('#');
    while (hash >= 0 && isCellAt(text, hash)) {
      hash = text.indexOf('#', hash + 1);
    }
    int slashes = text.indexOf("//");
    return Math.min(hash < 0 ? text.length() : hash, slashes < 0 ? text.length() : slashes);
  }

  /** A quoted # is a blocked cell, and #N/A or #REF! a spreadsheet's damaged one. */
  private static boolean isCellAt(String text, int hash) {
    char quote = hash > 0 ? text.charAt(hash - 1) : ' ';
    String cell = text.substring(hash, Math.min(text.length(), hash + 4));
    if ((quote == '"' || quote == '\'') && cell.indexOf(quote) > 0 && cell.indexOf(' ') < 0) {
      return true;
    }
    int end = hash + 1;
    while (end < text.length() && "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0".indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    if (end > hash + 3 && (text.startsWith("!", end) || text.startsWith("?", end))) {
      end++;
    } else if (end != hash + 4 || !text.startsWith("#N/A", hash)) {
      return false;
    }
    while (text.startsWith(" ", end)) {
      end++;
    }
    return end == text.length() || ",;\t\"".indexOf(text.charAt(end)) >= 0;
  }

  /** Finds the row in {@code rows = ["4 . 7",}, or returns 0 for any other line. */
  private int assignedRowStart() {
    int start = text.indexOf('=') + 1;
    String value = start > 1 ? text.substring(start).strip() : "";
    boolean goesOn = value.endsWith(",");
    if (value.isEmpty() || !(goesOn || "[{\"'".indexOf(value.charAt(0)) >= 0)) {
      return 0;
    }
    split(start);
    return (goesOn ? count > 1 && counts.words == 0 : count >= Table.SMALLEST && counts.others == 0)
        ? start
        : 0;
  }

  private void split(int from) {
    count = 0;
    counts.clear();
    int start = from;
    for (int end = from; end <= text.length(); end++) {
      if (end == text.length() || isSeparator(text.charAt(end))) {
        if (end > start && !(count == 0 && isRowLabel(start, end))) {
          add(start, end);
        }
        start = end + 1;
      }
    }
  }

  private void add(int start, int end) {
    if (2 * count == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    bounds[2 * count] = start;
    bounds[2 * count++ + 1] = end;
    Token token = cut(count - 1);
    counts.add(token);
    if (count <= tokens.length) {
      tokens[count - 1] = token;
    }
  }

  static boolean isSeparator(char c) {
    return c == ' ' || (!Ascii.isDigit(c) && SEPARATORS.indexOf(c) >= 0);
  }

  /** On a terminal the game writes r1, r2 and so on before the rows. */
  private boolean isRowLabel(int start, int end) {
    return end - start == 2
        && text.length() - end > 12
        && Character.toLowerCase(text.charAt(start)) == 'r'
        && Character.isDigit(text.charAt(start + 1));
  }

  int count() {
    return count;
  }

  Token token(int index) {
    return index < tokens.length ? tokens[index] : cut(index);
  }

  private Token cut(int index) {
    return new Token(
        text.substring(bounds[2 * index], bounds[2 * index + 1]), number, bounds[2 * index]);
  }

  /** Lists the tokens of a line that is short enough for a board, or each of their characters. */
  List<Token> cells(boolean byCharacter) {
    List<Token> cells = new ArrayList<>(Table.LARGEST);
    for (int i = 0; i < count && cells.size() <= Paragraph.LONGEST; i++) {
      Token token = token(i);
      int length = Math.min(token.text.length(), Paragraph.LONGEST);
      if (!byCharacter) {
        cells.add(token);
      }
      for (int at = 0; byCharacter && at < length; at++) {
        cells.add(token.part(at, at + 1));
      }
    }
    return cells;
  }

  /** Counts the cells, with the blank ones that a spreadsheet or a frame delimits. */
  int width() {
    if (width < 0) {
      int delimiters = 0;
      for (int i = 0; i < DELIMITERS.length() && delimiters == 0; i++) {
        delimiters = occurrences(DELIMITERS.charAt(i), text.length());
      }
      // The comma after a row's closing bracket opens no field.
      delimiters -= text.contains("],") || text.contains("},") ? 1 : 0;
      boolean listedInFull = counts.emptyMarks > 0;
      width = listedInFull ? count : Math.max(count, delimiters + (isFramed() ? -1 : 1));
    }
    return width;
  }

  /** Counts a character before an index. */
  int occurrences(char c, int before) {
    int found = 0;
    for (int at = text.indexOf(c); at >= 0 && at < before; at = text.indexOf(c, at + 1)) {
      found++;
    }
    return found;
  }

  /** Tells whether spaces take the place of cells, so that these cannot be counted. */
  boolean hasBlankCells() {
    return counts.emptyMarks == 0
        && !has('|')
        && !has(',')
        && text.contains("    ")
        && (count < Table.SMALLEST || text.strip().contains("    ") || text.endsWith("   "));
  }

  /** Tells whether a blank field stands between two cells of a spreadsheet's row. */
  boolean skipsField() {
    if (count < 2) {
      return false;
    }
    String cells = text.substring(token(0).start, token(count - 1).end());
    String bare = cells.replace("\"", "").replace(" ", "");
    return bare.contains(",,")
        || bare.contains(";;")
        || ((count <= Table.SMALLEST || width() > count + 1) && bare.contains("\t\t"));
  }

  int bars() {
    return occurrences('|', text.length());
  }

  boolean isFramed() {
    return has('|') && text.strip().startsWith("|");
  }

  boolean has(char c) {
    return text.indexOf(c) >= 0;
  }

  String comment() {
    return whole.substring(text.length());
  }

  /** Returns all of the line, for a message about it. */
  Span span() {
    return new Span(text, number, 0).stripped();
  }
}
