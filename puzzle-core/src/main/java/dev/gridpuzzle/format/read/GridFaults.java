package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Says what is wrong with rows that make no square. */
final class GridFaults {
  private static final Pattern COMPACT_RUN = Pattern.compile("[A-Za-z._]{3}");

  private final List<Line> rows;
  private final boolean compact;
  private final int side;

  private GridFaults(Lines lines) throws IOException {
    List<Line> coming = GridFinder.rows(lines, 0, GridFinder.LARGEST + 2, false);
    boolean doubleSpaced = coming.stream().skip(1).limit(2).allMatch(row -> row.afterGap);
    int end = Math.min(1, coming.size());
    while (end < coming.size() && (doubleSpaced || !coming.get(end).afterGap)) {
      end++;
    }
    List<Line> block = coming.subList(0, end);
    long digits = block.stream().flatMap(Line::tokens).filter(token -> token.number() > 0).count();
    compact = digits < 3 && block.stream().anyMatch(row -> COMPACT_RUN.matcher(row.text).find());
    side = usualWidth(block);
    // A block that goes on and on is several boards, and only the first is damaged.
    rows = end <= side + 2 ? block : block.subList(0, Math.max(1, side));
  }

  private int usualWidth(List<Line> block) {
    List<Integer> widths = block.stream().map(this::width).collect(Collectors.toList());
    Comparator<Integer> byUse = Comparator.comparingInt(w -> Collections.frequency(widths, w));
    return widths.stream()
        .filter(width -> width >= GridFinder.SMALLEST)
        .max(byUse.thenComparing(Comparator.naturalOrder()))
        .orElse(0);
  }

  private int width(Line row) {
    return compact ? row.text.strip().replace("|", "").length() : Layouts.width(row);
  }

  /** Tells whether the next line is the top row of a picture that has a fault somewhere. */
  static boolean startsDamagedGrid(Lines lines) throws IOException {
    GridFaults block = new GridFaults(lines);
    List<Line> rows = block.rows;
    if (block.side <= GridFinder.SMALLEST || block.side > GridFinder.LARGEST) {
      return false;
    }
    long dealRows = rows.stream().filter(r -> r.tokens().allMatch(Token::isDealNumber)).count();
    long evenRows = rows.stream().filter(row -> block.width(row) == block.side).count();
    Line top = rows.get(0);
    boolean topFits =
        top.type == LineType.ROW
            || (block.compact && rows.size() <= block.side && block.width(top) >= block.side - 1);
    return topFits && evenRows >= 3 && 2 * dealRows < rows.size() && !block.isMostlyDealNumbers();
  }

  private boolean isMostlyDealNumbers() {
    List<Token> tokens = rows.stream().flatMap(Line::tokens).collect(Collectors.toList());
    return 2 * tokens.stream().filter(Token::isDealNumber).count() > tokens.size();
  }

  /** Moves past a damaged board, and returns its first fault. */
  static Fault skipAndDescribe(Lines lines) throws IOException {
    Line first = requireNonNull(lines.peek(0));
    GridFaults block = new GridFaults(lines);
    lines.skip(block.rows.isEmpty() ? 1 : GridFinder.linesUpTo(lines, 0, block.rows));
    if (block.side == 0 || block.side > GridFinder.LARGEST) {
      return first
          .asToken()
          .mismatch(Subject.UNKNOWN, "a row of 3 to 10 cells, or numbers from 1 to 4");
    }
    return block.firstFault(block.side == SudokuPuzzle.SIZE ? Subject.SUDOKU : Subject.TRAIL);
  }

  private Fault firstFault(Subject kind) {
    boolean sudoku = kind == Subject.SUDOKU;
    String cell = sudoku ? "a number from 1 to 4" : compact ? "a letter from A to Y" : "a number";
    for (Line row : rows) {
      for (Token token :
          (compact ? Layouts.characters(row) : row.tokens()).collect(Collectors.toList())) {
        if (!token.isCell() || (sudoku && token.isLetter())) {
          return token.mismatch(kind, cell + ", or . for an empty cell");
        }
      }
      if (width(row) != side) {
        String found = Prose.count(width(row), "cell", "cells");
        String reason =
            "Found a row of "
                + found
                + ", expected "
                + side
                + " like the others, with . for an empty cell.";
        return row.asToken().error(kind, reason);
      }
    }
    Token last = rows.get(rows.size() - 1).asToken();
    if (rows.size() == side) {
      return rows.get(0)
          .asToken()
          .error(kind, "Found rows whose cells do not line up, expected a square.");
    }
    String found = Prose.count(rows.size(), "row", "rows") + " of " + side + " cells";
    return last.error(kind, "Found " + found + ", expected a square of " + side + " rows.");
  }
}
