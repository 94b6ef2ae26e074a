package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.internal.Ascii;
import java.util.ArrayList;
import java.util.List;

/** Splits a line of plain characters into tokens and a comment. */
final class Tokenizer {
  /** No row of a board has more, and all the tokens of a long line would not fit a small heap. */
  static final int MOST_TOKENS = 128;

  /** Brackets and stars are also how the game marks cells on a terminal. */
  private static final String SEPARATORS = " \t,;|\"'()[]{}<>*";

  private static final List<String> CELLS_WITH_HASH =
      List.of("#\"", "#'", "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!");

  private Tokenizer() {}

  static boolean isSeparator(char c) {
    return c == ' ' || (!Ascii.isDigit(c) && SEPARATORS.indexOf(c) >= 0);
  }

  /** A # starts a comment, unless it is a quoted hole or a spreadsheet's error such as #N/A. */
  static int commentStart(String line) {
    int hash = line.indexOf('#');
    while (hash >= 0 && isCell(line, hash)) {
      hash = line.indexOf('#', hash + 1);
    }
    int slashes = line.indexOf("//");
    return Math.min(hash < 0 ? line.length() : hash, slashes < 0 ? line.length() : slashes);
  }

  private static boolean isCell(String line, int hash) {
    for (String cell : CELLS_WITH_HASH) {
      int end = hash + cell.length();
      if (line.startsWith(cell, hash)) {
        return cell.length() == 2
            ? hash > 0 && line.charAt(hash - 1) == cell.charAt(1)
            : end == line.length() || ",;\t\"".indexOf(line.charAt(end)) >= 0;
      }
    }
    return false;
  }

  /** Lists the tokens of a line, without the name before a row in source code or on a screen. */
  static List<Token> tokensOf(Span line) {
    String text = line.text();
    int assigned = text.indexOf('=') + 1;
    String value = assigned > 1 ? text.substring(assigned).strip() : "";
    if (value.endsWith(",") || (!value.isEmpty() && "[{\"'".indexOf(value.charAt(0)) >= 0)) {
      List<Token> row = tokensFrom(line, assigned);
      if (row.size() >= (value.endsWith(",") ? 2 : 3) && Token.count(row, Sign.WORD) == 0) {
        return row;
      }
    }
    List<Token> tokens = tokensFrom(line, 0);
    Token first = tokens.isEmpty() ? Token.BLANK : tokens.get(0);
    boolean labelled = !first.isCell() && Token.outline(first.text()).equals("r9");
    return labelled && text.length() > first.end() + 8 ? tokensFrom(line, first.end()) : tokens;
  }

  /** Lists the tokens from an index on, but no more than {@link #MOST_TOKENS}. */
  static List<Token> tokensFrom(Span line, int from) {
    List<Token> tokens = new ArrayList<>();
    String text = line.text();
    for (int start = from, end = from; end <= text.length() && tokens.size() < MOST_TOKENS; end++) {
      if (end == text.length() || isSeparator(text.charAt(end))) {
        if (end > start) {
          tokens.add(Token.of(line.part(start, end)));
        }
        start = end + 1;
      }
    }
    return tokens;
  }
}
