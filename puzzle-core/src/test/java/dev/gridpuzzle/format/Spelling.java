package dev.gridpuzzle.format;

import static java.util.stream.Collectors.joining;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The ways in which people write a board down. Each also has a naive reader of its own, which knows
 * the layout beforehand and shares no code with the real one: it says what a damaged text shows.
 */
enum Spelling {
  DOTS(Spelling::dots, Spelling::words),
  ZEROS(rows -> lines(rows, "0", "%s", " "), Spelling::words),
  DASHES(rows -> lines(rows, "-", "%s", " "), Spelling::words),
  DOUBLE_DASHES(rows -> lines(rows, "--", "%2s", " "), Spelling::words),
  UNDERSCORES(rows -> lines(rows, "__", "%2s", " "), Spelling::words),
  DOUBLE_SPACED(rows -> "\n" + dots(rows).replace("\n", "\n\n"), Spelling::words),
  TITLED(rows -> "Puzzle of the day\n" + dots(rows), text -> below(text, "[^\n]*[a-z][^\n]*")),
  TWO_SIZES(
      rows -> rows.size() + " " + rows.size() + "\n" + lines(rows, "-", "%s", " "),
      text -> below(text, ".{1,4}")),
  ONE_SIZE(rows -> rows.size() + "\n" + lines(rows, "0", "%s", " "), text -> below(text, ".{1,2}")),
  CROSSED_SIZE(
      rows -> rows.size() + "x" + rows.size() + "\n" + dots(rows), text -> below(text, ".{1,4}")),
  CSV(rows -> lines(rows, "", "%s", ","), text -> fields(text, ",")),
  QUOTED_CSV(rows -> lines(rows, "", "\"%s\"", ";"), text -> fields(text, ";")),
  TABS(rows -> lines(rows, "", "%s", "\t"), text -> fields(text, "\t")),
  BLANKS(rows -> lines(rows, "", "%2s", " "), Spelling::columns),
  FRAME(rows -> framed(rows, false), Spelling::boxes),
  TALL_FRAME(rows -> framed(rows, true), Spelling::boxes),
  JSON(rows -> array(rows, "0", "%s", "[", "[", ",", "]", ",", "]"), Spelling::brackets),
  INDENTED_JSON(
      rows -> array(rows, "null", "%s", "[\n", "  [\n    ", ",\n    ", "\n  ]", ",\n", "\n]"),
      Spelling::brackets),
  PYTHON(
      rows -> array(rows, "None", "%s", "board = [", "[", ", ", "]", ",\n         ", "]"),
      Spelling::brackets),
  JAVASCRIPT(
      rows -> array(rows, "", "'%s'", "const grid = [\n", "  [", ", ", "]", ",\n", ",\n];"),
      Spelling::brackets),
  JAVA(
      rows -> array(rows, "0", "%2s", "int[][] board = {\n", "  {", ", ", "}", ",\n", ",\n};"),
      Spelling::brackets),
  SPACED_LETTERS(rows -> lines(rows, ".", "%s", " "), Spelling::words),
  LETTERS(rows -> lines(rows, ".", "%s", ""), Spelling::characters),
  BLANK_LETTERS(rows -> lines(rows, "", "%1s", ""), Spelling::characters),
  ABC_PATH(
      rows -> "ABC Path Solver Layout Version 1:\n" + lines(rows, "", "%1s", ""),
      text -> characters(text.replaceFirst("(?s)^.*(Layout|Version)[^\n]*\n", "")));

  private interface Writer {
    String write(List<List<String>> rows);
  }

  private interface NaiveReader {
    List<List<String>> read(String text);
  }

  @SuppressWarnings("ImmutableEnumChecker") // They are functions without state.
  private final Writer writer;

  @SuppressWarnings("ImmutableEnumChecker")
  private final NaiveReader reader;

  Spelling(Writer writer, NaiveReader reader) {
    this.writer = writer;
    this.reader = reader;
  }

  String write(List<List<String>> rows) {
    return writer.write(rows);
  }

  /**
   * Returns where the board starts in what was written. A damaged title or name is not a damaged
   * board.
   */
  int startOfBoard(String text) {
    return this == TITLED || this == ABC_PATH || this == DOUBLE_SPACED
        ? text.indexOf('\n') + 1
        : Math.max(0, text.indexOf('='));
  }

  List<List<String>> shownBy(String text) {
    return reader.read(text.replaceAll("#.*", ""));
  }

  /** Returns a random board that people would write this way. */
  Sample sample(Random random) {
    Sample sample;
    do {
      sample = anySample(random);
    } while ((this == BLANKS || this == BLANK_LETTERS) && hasBlankLine(sample.cells()));
    return sample;
  }

  private Sample anySample(Random random) {
    if (compareTo(SPACED_LETTERS) >= 0) {
      return Sample.picture(this == ABC_PATH ? 5 : 4 + random.nextInt(2), random, true);
    }
    List<BoardForm> forms =
        switch (this) {
          case TWO_SIZES, ONE_SIZE, CROSSED_SIZE -> List.of(BoardForm.BORDERLESS);
          case BLANKS -> List.of(BoardForm.BORDERED, BoardForm.BORDERLESS);
          case FRAME, TALL_FRAME ->
              List.of(BoardForm.BORDERED, BoardForm.BORDERLESS, BoardForm.THREE_BY_THREE);
          default -> List.of(BoardForm.values());
        };
    return Sample.random(forms.get(random.nextInt(forms.size())), random);
  }

  /** Where spaces are cells, a row or column of nothing else cannot be seen. */
  private static boolean hasBlankLine(Board board) {
    List<Cell> written = board.cells().stream().filter(cell -> board.numberAt(cell) > 0).toList();
    return written.stream().map(Cell::row).distinct().count() < board.rows()
        || written.stream().map(Cell::column).distinct().count() < board.columns();
  }

  private static String dots(List<List<String>> rows) {
    return lines(rows, ".", "%2s", " ");
  }

  private static String row(
      List<String> cells, String empty, String format, String open, String between, String close) {
    return cells.stream()
        .map(cell -> format.formatted(cell.isEmpty() ? empty : cell))
        .collect(joining(between, open, close));
  }

  private static String lines(
      List<List<String>> rows, String empty, String format, String between) {
    return rows.stream()
        .map(cells -> row(cells, empty, format, "", between, "\n"))
        .collect(joining());
  }

  /**
   * The signs open the array, open a row, part cells, close a row, part rows and close the array.
   */
  private static String array(
      List<List<String>> rows, String empty, String format, String... signs) {
    return rows.stream()
        .map(cells -> row(cells, empty, format, signs[1], signs[2], signs[3]))
        .collect(joining(signs[4], signs[0], signs[5] + "\n"));
  }

  private static String framed(List<List<String>> rows, boolean tall) {
    String rule = (tall ? "-----" : "+----").repeat(rows.size()) + (tall ? "-\n" : "+\n");
    String padding = tall ? "|    ".repeat(rows.size()) + "|\n" : "";
    return rows.stream()
        .map(cells -> padding + row(cells, "", " %2s ", "|", "|", "|\n") + padding)
        .collect(joining(rule, rule, rule));
  }

  private static List<String> split(String line, String separator) {
    return Stream.of(line.split(separator, -1))
        .map(cell -> cell.replaceAll("^[\\s\"',;|\\[\\]{}]+|[\\s\"',;|\\[\\]{}]+$", ""))
        .toList();
  }

  /** A blank field is one cell, and any other as many as it has words. */
  private static List<String> cells(String line, String delimiter) {
    return split(line, delimiter).stream()
        .flatMap(field -> field.isEmpty() ? Stream.of("") : wordsOf(field).stream())
        .toList();
  }

  private static List<String> wordsOf(String line) {
    return split(line, "[\\s,;|\"'\\[\\]{}]").stream().filter(word -> !word.isEmpty()).toList();
  }

  private static List<List<String>> words(String text) {
    return text.lines().map(Spelling::wordsOf).filter(row -> !row.isEmpty()).toList();
  }

  private static List<List<String>> below(String text, String heading) {
    return words(text.replaceFirst("^(" + heading + "\n)+", ""));
  }

  private static List<List<String>> fields(String text, String delimiter) {
    List<List<String>> rows =
        text.lines()
            .filter(line -> !line.matches("\"?"))
            .map(line -> cells(line, delimiter))
            .toList();
    // A first cell that is cut off, and happens to be the size, is a size line.
    boolean sized =
        !rows.isEmpty() && rows.get(0).equals(List.of(Integer.toString(rows.size() - 1)));
    return sized
        ? rows.subList(1, rows.size())
        : rows.stream().map(row -> withoutBlankField(row, rows.size())).toList();
  }

  private static List<String> withoutBlankField(List<String> row, int side) {
    return row.size() == side + 1 && row.get(side).isEmpty() ? row.subList(0, side) : row;
  }

  private static List<List<String>> characters(String text) {
    List<String> lines =
        text.replaceAll("(?m)^ {1,5}\n", "").lines().filter(line -> !line.isEmpty()).toList();
    return lines.stream()
        .map(line -> ("%-" + lines.size() + "s").formatted(line.stripTrailing()))
        .map(line -> split(line, "(?!^|$)"))
        .toList();
  }

  /** Each word is in the column of three places that it is nearest to. */
  private static List<List<String>> columns(String text) {
    List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
    List<List<String>> rows = new ArrayList<>();
    for (String line : lines) {
      List<String> cells = new ArrayList<>(Collections.nCopies(lines.size(), ""));
      for (MatchResult word :
          Pattern.compile("[^\\s,;|\"\\[\\]{}]+").matcher(line).results().toList()) {
        int column = Math.min((word.end() - 1) / 3, cells.size() - 1);
        cells.set(column, (cells.get(column) + " " + word.group()).strip());
      }
      rows.add(cells);
    }
    return rows;
  }

  /** Whatever is written between two rules and two bars is one cell. */
  private static List<List<String>> boxes(String text) {
    List<List<String>> rows = new ArrayList<>();
    for (String band : text.split("(?m)^[-+]{4}.*\n", -1)) {
      List<String> cells = new ArrayList<>();
      for (String line : band.lines().filter(line -> line.contains("|")).toList()) {
        List<String> fields = split(line.strip().replaceAll("^\\||\\|$", ""), "\\|");
        for (int i = 0; i < fields.size(); i++) {
          if (i == cells.size()) {
            cells.add(fields.get(i));
          } else {
            cells.set(i, (cells.get(i) + " " + fields.get(i)).strip());
          }
        }
      }
      if (!cells.isEmpty()) {
        rows.add(cells);
      }
    }
    return rows;
  }

  /** A row is what stands between two brackets. */
  private static List<List<String>> brackets(String text) {
    return Stream.of(
            text.replaceFirst("(?s)^.*=", "").replaceAll("([\\]}]),", "$1").split("[\\[\\]{}]", -1))
        .filter(piece -> !piece.matches("[\\s,;]*'?[\\s,;]*"))
        .map(piece -> cells(piece.replaceFirst(",\\s*$", ""), ","))
        .toList();
  }
}
