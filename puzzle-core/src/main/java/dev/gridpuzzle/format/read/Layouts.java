package dev.gridpuzzle.format.read;

import dev.gridpuzzle.sudoku.SudokuPuzzle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways to tell a cell's column. Each gives a square with a row for each line, or null. */
final class Layouts {
  private static final List<Character> DELIMITERS = List.of(';', '\t', ',', '|');
  private static final int WIDEST_DRAWING = 200;

  private Layouts() {}

  /** Every cell is written out, so the order says it all. */
  static @Nullable Grid listed(List<Line> rows) {
    Grid grid = new Grid(rows);
    for (int row = 0; row < rows.size(); row++) {
      Line line = rows.get(row);
      for (int column = 0; column < rows.size(); column++) {
        if (line.count() != rows.size() || !grid.put(row, column, line.token(column))) {
          return null;
        }
      }
    }
    return grid;
  }

  /** Empty cells may be left blank, so delimiters or the place on the line tell the column. */
  static @Nullable Grid positioned(List<Line> rows) {
    if (rows.stream().allMatch(row -> row.count() == 0 && !row.has('|'))) {
      return null;
    }
    for (char delimiter : DELIMITERS) {
      Grid grid = rows.stream().allMatch(r -> r.has(delimiter)) ? delimited(rows, delimiter) : null;
      if (grid != null) {
        return grid;
      }
    }
    if (!rows.stream().allMatch(Layouts::couldBeDrawn)) {
      return null;
    }
    Grid grid = aligned(rows, false);
    return grid == null ? aligned(rows, true) : grid;
  }

  /** In a spreadsheet's row, places on the line mean nothing. */
  private static boolean couldBeDrawn(Line row) {
    return row.type != LineType.SPACER
        && row.text.length() <= WIDEST_DRAWING
        && row.text.chars().filter(c -> c == ',' || c == ';').count() < 2;
  }

  /** Counts a row's cells, with the blank ones that a spreadsheet or frame delimits. */
  static int width(Line row) {
    char delimiter = DELIMITERS.stream().filter(row::has).findFirst().orElse('\0');
    int frame = row.text.strip().startsWith("|") ? 2 : 0;
    return Math.max(row.count(), fieldAt(row, delimiter, row.text.length()) + 1 - frame);
  }

  private static int fieldAt(Line line, char delimiter, int index) {
    return (int) line.text.chars().limit(index).filter(c -> c == delimiter).count();
  }

  private static @Nullable Grid delimited(List<Line> rows, char delimiter) {
    int side = rows.size();
    IntSummaryStatistics fields = new IntSummaryStatistics();
    IntSummaryStatistics used = new IntSummaryStatistics();
    for (Line line : rows) {
      fields.accept(fieldAt(line, delimiter, line.text.length()) + 1);
      line.tokens().forEach(token -> used.accept(fieldAt(line, delimiter, token.start())));
    }
    int frame = rows.stream().allMatch(line -> line.text.strip().startsWith("|")) ? 1 : 0;
    boolean exact = fields.getMin() == side + 2 * frame && fields.getMax() == fields.getMin();
    boolean padded = used.getMax() - used.getMin() + 1 == side && used.getMax() < fields.getMin();
    if (!exact && !padded) {
      return null;
    }
    int offset = exact ? frame : used.getMin();
    return place(
        rows, Line::tokens, (line, token) -> fieldAt(line, delimiter, token.start()) - offset);
  }

  /** A column is a run of places that some row writes in; in a compact picture, a single place. */
  private static @Nullable Grid aligned(List<Line> rows, boolean compact) {
    Function<Line, Stream<Token>> cells = compact ? Layouts::characters : Line::tokens;
    BitSet written = new BitSet();
    rows.stream().flatMap(cells).forEach(token -> written.set(token.start(), token.end()));
    if (compact
        && rows.stream()
            .anyMatch(row -> written.stream().anyMatch(i -> row.text.startsWith("|", i)))) {
      return null; // A title has letters where the frame below has bars.
    }
    int[] starts = written.stream().filter(i -> compact || i == 0 || !written.get(i - 1)).toArray();
    if (compact && starts.length > 0 && starts.length < rows.size()) {
      starts = withBlankColumns(starts, rows.get(0));
    }
    if (starts.length != rows.size()) {
      return null;
    }
    int[] columns = starts;
    Grid grid =
        place(
            rows,
            cells,
            (line, t) -> (int) Arrays.stream(columns).filter(c -> c <= t.start()).count() - 1);
    // Digits without spaces are cells of their own only on a 3x3 board.
    boolean splitsNumbers = compact && rows.size() > SudokuPuzzle.SIZE && !isInLetters(rows);
    boolean whole = grid != null && grid.blanksAreDeliberate(starts[starts.length - 1]);
    return whole && !splitsNumbers ? grid : null;
  }

  /** Allows for a typo or two, but not for the numbers of a deal under its title. */
  private static boolean isInLetters(List<Line> rows) {
    List<Token> cells = rows.stream().flatMap(Layouts::characters).collect(Collectors.toList());
    long digits = cells.stream().filter(cell -> cell.number() > 0).count();
    return digits <= 2 && cells.stream().filter(Token::isLetter).count() > 3 * digits;
  }

  private static int[] withBlankColumns(int[] written, Line top) {
    return IntStream.rangeClosed(written[0], written[written.length - 1])
        .filter(i -> !top.text.startsWith("|", i))
        .toArray();
  }

  /** Splits a compact row into its cells. */
  static Stream<Token> characters(Line line) {
    return line.tokens()
        .flatMap(t -> IntStream.range(0, t.text().length()).mapToObj(i -> t.part(i, i + 1)));
  }

  static @Nullable Grid place(
      List<Line> rows, Function<Line, Stream<Token>> cells, ToIntBiFunction<Line, Token> column) {
    Grid grid = new Grid(rows);
    for (int row = 0; row < rows.size(); row++) {
      Line line = rows.get(row);
      for (Token token : cells.apply(line).collect(Collectors.toList())) {
        if (!grid.put(row, column.applyAsInt(line, token), token)) {
          return null;
        }
      }
    }
    return grid;
  }
}
