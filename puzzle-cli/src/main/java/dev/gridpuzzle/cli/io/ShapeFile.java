package dev.gridpuzzle.cli.io;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.format.text.Typography;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads a shape that is drawn with a dot for each cell and an X for each hole. The reader of boards
 * cannot do that, since it must take a lone X for the letter that stands for 24.
 */
public final class ShapeFile {
  private static final Pattern SIGN = Pattern.compile("[^\\s,;|\"]");
  private static final Pattern WORD = Pattern.compile(SIGN + "+");
  private static final Pattern PLACE = Pattern.compile("\\.|[xX]+");

  private static final Pattern BLANK_FIELD =
      Pattern.compile("[.xX][ \"]*+(?:[,;\t][ \"]*+){2,}+[.xX]");

  /** It leaves room for a margin of holes. The generator checks the exact limits. */
  private static final int MOST_PLACES_IN_A_LINE = 200;

  private static final String TOO_LARGE = "The shape is too large: its sides can be up to 50.";

  private record Row(int line, List<MatchResult> places) {}

  private final String name;
  private final List<Row> rows = new ArrayList<>();

  private ShapeFile(String name, String text) {
    this.name = name;
    // A word processor turns three dots into one sign.
    List<String> lines = text.replace("\u2026", "...").lines().map(Typography::plain).toList();
    List<String> drawn = lines.stream().filter(ShapeFile::isRow).toList();
    boolean spaced = drawn.stream().anyMatch(line -> WORD.matcher(line).results().count() > 1);
    for (int i = 0; i < lines.size(); i++) {
      if (isRow(lines.get(i))) {
        Row row = new Row(i + 1, (spaced ? WORD : SIGN).matcher(lines.get(i)).results().toList());
        if (BLANK_FIELD.matcher(lines.get(i)).find()) {
          throw fault(row, "Found a blank field. Write a . for a cell, or an X for a hole.");
        }
        add(row);
      }
    }
    if (rows.isEmpty()) {
      throw new Failure(name + " holds no shape. Draw a . for each cell and an X for each hole.");
    }
  }

  /** Returns the empty grid that a file draws; for hexagons, as skewed rows. */
  public static Board read(String name, boolean hexagons) throws IOException {
    ShapeFile file = new ShapeFile(name, SmallText.read(name, "a shape"));
    return file.grid(hexagons ? file.columnsOfHexagons() : file.columnsOfSquares());
  }

  /** A comment has a word in it, so that a row which draws holes with # is not passed over. */
  private static boolean isRow(String line) {
    return WORD.matcher(line).find() && !line.matches("\\s*(#|//).*\\p{L}.*|\\s*```.*");
  }

  private void add(Row row) {
    if (row.places.size() > MOST_PLACES_IN_A_LINE || rows.size() == MOST_PLACES_IN_A_LINE) {
      throw fault(row, TOO_LARGE);
    }
    for (MatchResult place : row.places) {
      if (!PLACE.matcher(place.group()).matches()) {
        String found = place.group().substring(0, Math.min(20, place.group().length()));
        throw fault(
            row,
            "Found \"%s\", expected a . for a cell or an X for a hole.%s"
                .formatted(
                    Streams.printable(found),
                    found.matches("[.xX]+")
                        ? " Put spaces between all places, or between none."
                        : ""));
      }
    }
    rows.add(row);
  }

  /** Returns the column in which each row begins. */
  private int[] columnsOfSquares() {
    requireEqualRows();
    return new int[rows.size()];
  }

  private void requireEqualRows() {
    int width = rows.get(0).places.size();
    for (Row row : rows) {
      if (row.places.size() != width) {
        throw fault(
            row,
            "This row has %s places, but the first has %s. Fill the rows up with X, or for hexagons indent them and name --variant hex."
                .formatted(row.places.size(), width));
      }
    }
  }

  /** Rows that stand straight below each other are a honeycomb, so the drawing keeps its look. */
  private int[] columnsOfHexagons() {
    Row widest =
        rows.stream().reduce((a, b) -> a.places.size() < b.places.size() ? b : a).orElseThrow();
    int pitch =
        widest.places.size() < 2 ? 2 : widest.places.get(1).end() - widest.places.get(0).end();
    int[] halves = new int[rows.size()];
    int top = rows.get(0).places.get(0).end();
    Arrays.setAll(
        halves, row -> Math.round(2f * (rows.get(row).places.get(0).end() - top) / pitch));
    if (Arrays.stream(halves).allMatch(half -> half == 0)) {
      requireEqualRows();
      Arrays.setAll(halves, row -> row % 2);
    }
    int[] columns = new int[rows.size()];
    for (int row = 0; row < columns.length; row++) {
      if ((halves[row] - row) % 2 != 0) {
        throw fault(
            rows.get(row),
            "Indent each row of hexagons half a cell more or less than the row above.");
      }
      columns[row] = (halves[row] - row) / 2;
    }
    return columns;
  }

  private Board grid(int[] firstColumns) {
    int left = Arrays.stream(firstColumns).min().orElseThrow();
    int width = 0;
    for (int row = 0; row < rows.size(); row++) {
      width = Math.max(width, firstColumns[row] - left + rows.get(row).places.size());
    }
    if (width > 2 * MOST_PLACES_IN_A_LINE) {
      throw fault(rows.get(0), TOO_LARGE);
    }
    int[] numbers = new int[rows.size() * width];
    Arrays.fill(numbers, Board.HOLE);
    for (int row = 0; row < rows.size(); row++) {
      int at = row * width + firstColumns[row] - left;
      for (MatchResult place : rows.get(row).places) {
        numbers[at++] = place.group().equals(".") ? Board.EMPTY : Board.HOLE;
      }
    }
    return Board.ofPlaces(rows.size(), width, numbers);
  }

  private Failure fault(Row row, String reason) {
    return new Failure(BoardSource.place(name, row.line) + ": " + reason);
  }
}
