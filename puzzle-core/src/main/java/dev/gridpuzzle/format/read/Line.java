package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Typography;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A line of text, split into tokens up to its comment. */
final class Line {
  /** What stands between a line and the written one before it. Comments count as blank lines. */
  record Gap(int blanks, int rules, boolean hasSpaces) {
    static final Gap NONE = new Gap(0, 0, false);
  }

  /** What may stand between fields that can be blank, from the surest down. */
  static final String DELIMITERS = ";\t,|";

  final long number;

  /** The line as it was written. */
  final String raw;

  /** The line in plain characters. */
  final String whole;

  /** The same, without its comment. */
  final String text;

  final List<Token> tokens;
  final LineKind kind;
  final Gap above;

  /** The line with each # and * as a hole, if that makes it a row of cells. */
  private final @Nullable Line holed;

  /** The next line, while both wait in {@link Lines}. */
  @Nullable Line next;

  Line(long number, String raw, Gap above) {
    this.number = number;
    this.raw = raw;
    this.above = above;
    this.whole = Typography.plain(raw);
    this.text = whole.substring(0, Tokenizer.commentStart(whole));
    this.tokens = Tokenizer.tokensOf(new Span(text, number, 0));
    LineKind looks = LineKind.of(text, comment(), tokens);
    this.holed = readHoles();
    // A row with # for its holes looks like a comment or a rule. As a spacer it is passed over
    // like one, unless a board needs it as a row.
    this.kind =
        holed != null && (looks == LineKind.BLANK || (looks == LineKind.RULE && tokens.size() == 2))
            ? LineKind.SPACER
            : looks;
  }

  private @Nullable Line readHoles() {
    if ((whole.indexOf('#') < 0 && !has('*')) || !isInOneCase(whole)) {
      return null;
    }
    Line row = new Line(number, whole.replace('#', '■').replace('*', '■'), above);
    row.tokens.replaceAll(
        cell -> Token.of(new Span(whole, number, 0).part(cell.start(), cell.end())));
    // "# 2" numbers a board far more often than it is a row.
    boolean label =
        text.isBlank()
            && row.fields().size() == 2
            && Token.count(row.tokens, Sign.NUMBER) == 1
            && !row.has(',');
    return Token.areCells(row.tokens) && row.fields().size() >= 2 && !label ? row : null;
  }

  static List<Token> tokensOf(List<Line> lines) {
    List<Token> tokens = new ArrayList<>();
    lines.forEach(line -> tokens.addAll(line.tokens));
    return tokens;
  }

  static List<Line> withoutSpacers(List<Line> lines) {
    return Lists.filter(lines, line -> line.kind != LineKind.SPACER);
  }

  boolean hasHoles() {
    return holed != null;
  }

  Line withHoles() {
    return holed == null ? this : holed;
  }

  boolean isWrittenRow() {
    return hasTokens() && kind != LineKind.SPACER;
  }

  boolean hasTokens() {
    return !tokens.isEmpty();
  }

  /** Tells whether the line could be a row of letters with nothing between them. */
  boolean couldBeLetters() {
    if ((kind != LineKind.WORDS && !kind.isRow()) || Token.count(tokens, Sign.NUMBER) > 0) {
      return false;
    }
    int characters = Lists.sum(tokens, token -> token.text().length());
    return characters <= Grid.LARGEST || (characters <= 2 * Grid.LARGEST && isInOneCase());
  }

  /** Tells whether the line has as many cells as a row, or as many letters. */
  boolean looksLike(Line row) {
    boolean asManyCells = tokens.size() == row.tokens.size() && tokens.size() >= Grid.SMALLEST;
    return asManyCells
        ? Token.count(tokens, Sign.WORD) < 2
        : isInOneCase()
            && row.isInOneCase()
            && row.couldBeLetters()
            && text.length() == row.text.length();
  }

  boolean isInOneCase() {
    return isInOneCase(text);
  }

  private static boolean isInOneCase(String text) {
    return text.equals(text.toUpperCase(Locale.ROOT)) || text.equals(text.toLowerCase(Locale.ROOT));
  }

  boolean isAsWideAs(Line other) {
    return tokens.size() == other.tokens.size() && fields().size() == other.fields().size();
  }

  boolean isDealRow() {
    return hasTokens() && Lists.all(tokens, Token::isDealNumber) && !has('|') && !skipsField();
  }

  /** Lists the tokens, with a blank for each field between two delimiters that holds none. */
  List<Token> fields(char delimiter) {
    List<Token> fields = new ArrayList<>();
    int taken = 0;
    for (int start = 0, end; start <= text.length(); start = end + 1) {
      end = text.indexOf(delimiter, start);
      end = end < 0 ? text.length() : end;
      boolean outsideFrame = delimiter == '|' && (start == 0 || end == text.length()) && isFramed();
      if ((taken == tokens.size() || tokens.get(taken).start() >= end) && !outsideFrame) {
        fields.add(Token.BLANK);
      }
      while (taken < tokens.size() && tokens.get(taken).start() < end) {
        fields.add(tokens.get(taken++));
      }
    }
    return fields;
  }

  /** Lists the fields by the line's own delimiter, unless it has marks for its empty cells. */
  List<Token> fields() {
    for (int i = 0; i < DELIMITERS.length(); i++) {
      if (has(DELIMITERS.charAt(i)) && Token.count(tokens, Sign.MARK) == 0) {
        return fields(DELIMITERS.charAt(i));
      }
    }
    return tokens;
  }

  /** Tells whether a blank field stands between two tokens. */
  boolean skipsField() {
    List<Token> fields = fields();
    return fields.size() > tokens.size()
        && hasTokens()
        && fields.indexOf(tokens.get(tokens.size() - 1)) - fields.indexOf(tokens.get(0))
            >= tokens.size();
  }

  boolean isFramed() {
    String stripped = text.strip();
    return stripped.startsWith("|") && stripped.endsWith("|");
  }

  boolean has(char c) {
    return text.indexOf(c) >= 0;
  }

  int count(char c) {
    return LineKind.countOf(String.valueOf(c), text);
  }

  String comment() {
    return whole.substring(text.length());
  }

  /** Returns all of the line, for a message about it. */
  Span span() {
    return new Span(text, number, 0).stripped();
  }
}
