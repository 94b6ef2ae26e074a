package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Each character is a cell, as in ORVFNHY. Bars may set some columns apart. */
final class CompactLayout implements Layout {
  @Override
  public @Nullable Grid read(List<Line> lines) {
    int numbers = Lists.sum(lines, line -> Token.count(line.tokens, Sign.NUMBER));
    if ((numbers > 2 && lines.size() != Grid.SMALLEST)
        || !Lists.any(lines, line -> Lists.any(line.tokens, token -> token.text().length() > 1))
        || !AlignedLayout.couldBeDrawn(lines)) {
      return null;
    }
    List<Token> tokens = Line.tokensOf(lines);
    int left = Collections.min(Lists.map(tokens, Token::start));
    Grid grid = between(lines, left, Collections.max(Lists.map(tokens, Token::end)));
    int letters = grid.count(Sign.LETTER);
    int digits = grid.count(Sign.NUMBER);
    // Digits that touch are one number, except in the three rows of a 3x3 board.
    if (lines.size() == Grid.SMALLEST ? letters > 1 : digits > 2 || letters <= 3 * digits) {
      return null;
    }
    if (grid.count(Sign.BLANK) == 0) {
      return grid;
    }
    // A row that stops one place short, just after a letter, has more likely lost a character.
    int right = left + grid.width() + lines.get(0).count('|');
    List<Line> open = Lists.filter(lines, line -> !line.text.endsWith(" ") && !line.has('|'));
    boolean cut = Lists.any(open, line -> line.text.length() == right - 1);
    return cut || grid.count(Sign.MARK) > 0
        ? null
        : new Grid(grid.rows(), Grid.Extent.NEEDS_BORDER);
  }

  static Grid.Row rowOf(Line line) {
    Span text = line.span();
    int end = text.start() + Math.min(text.text().length(), Tokenizer.MOST_TOKENS);
    return between(List.of(line), text.start(), end).rows().get(0);
  }

  /** Takes the characters from one place of each line up to another. */
  static Grid between(List<Line> lines, int left, int right) {
    List<Grid.Row> rows = new ArrayList<>();
    for (Line line : lines) {
      Span text = new Span(line.text, line.number, 0);
      List<Token> cells = new ArrayList<>();
      for (int at = left; at < right; at++) {
        boolean blank = at >= line.text.length() || line.text.charAt(at) == ' ';
        int place = at;
        if (Lists.count(lines, row -> row.text.startsWith("|", place)) < lines.size()) {
          cells.add(blank ? Token.BLANK : Token.of(text.part(at, at + 1)));
        }
      }
      rows.add(new Grid.Row(line.span(), cells));
    }
    return new Grid(rows, Grid.Extent.EXACT);
  }
}
