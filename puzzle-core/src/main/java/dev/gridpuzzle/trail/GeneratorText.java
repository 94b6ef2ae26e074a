package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.OptionText;
import dev.gridpuzzle.trail.model.Shapes;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The options of a trail generator as text. Saves hold it, so what it reads is never narrowed. */
final class GeneratorText {
  private static final List<String> WITHOUT_A_VARIANT =
      List.of("variant", "size", "difficulty", "level", "start");
  private static final List<String> OF_ANY_BOARD =
      List.of(
          "variant", "size", "shape", "holes", "givens", "ends", "difficulty", "level", "start");

  private GeneratorText() {}

  static String of(Blueprint blueprint) {
    Outline outline = blueprint.outline();
    return "variant="
        + outline.variant().label()
        + " "
        + outline.text()
        + (blueprint.holes() == 0 ? "" : " holes=" + blueprint.holes())
        + (blueprint.symmetric() ? " givens=symmetric" : "")
        + (blueprint.endsHidden() ? " ends=hidden" : "");
  }

  /** Writes a dot for each cell and an X for each hole, with a slash between rows. */
  static String drawing(Board grid) {
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < grid.rows(); row++) {
      text.append(row == 0 ? "" : "/");
      for (int column = 0; column < grid.columns(); column++) {
        text.append(grid.contains(new Cell(row, column)) ? '.' : 'X');
      }
    }
    return text.toString();
  }

  /** Without a variant, a text means what it meant to release 1.1.0. */
  static TrailGenerator parse(String text) {
    Map<String, String> values =
        OptionText.parse(text, text.contains("variant=") ? OF_ANY_BOARD : WITHOUT_A_VARIANT);
    String variant = values.get("variant");
    TrailGenerator generator =
        variant == null
            ? TrailGenerator.standard().withSize(number(values.getOrDefault("size", "5")))
            : board(Variant.parse(variant), values.get("size"), values.get("shape"))
                .withHoles(number(values.getOrDefault("holes", "0")))
                .withSymmetricGivens(isSet(values.get("givens"), "symmetric"))
                .withHiddenEnds(isSet(values.get("ends"), "hidden"));
    String grade = values.get("difficulty");
    generator = grade == null ? generator : generator.withDifficulty(Difficulty.parse(grade));
    String band = values.get("level");
    generator = band == null ? generator : generator.withLevel(number(band));
    String cell = values.get("start");
    return cell == null
        ? generator
        : generator.withStartCell(generator.outline().cellNamed(cell(cell)));
  }

  private static TrailGenerator board(
      Variant variant, @Nullable String size, @Nullable String shape) {
    if (shape != null && shape.contains(".")) {
      if (size != null) {
        throw new IllegalArgumentException("A drawn shape has its own size. Drop size=" + size);
      }
      return TrailGenerator.of(variant, drawn(shape));
    }
    if (size == null) {
      throw new IllegalArgumentException("A variant needs a size, such as size=9 or size=12x8");
    }
    int cross = size.indexOf('x');
    int width = number(cross < 0 ? size : size.substring(0, cross));
    int height = number(size.substring(cross + 1));
    if (shape != null) {
      return TrailGenerator.of(variant, Shape.parse(shape), width, height);
    }
    return cross < 0
        ? TrailGenerator.of(variant, width)
        : TrailGenerator.of(variant, width, height);
  }

  private static Board drawn(String drawing) {
    List<String> rows = Lists.split(drawing, '/');
    int width = rows.get(0).length();
    boolean even = width > 0 && Lists.all(rows, row -> row.length() == width);
    if (!even || !drawing.replace(".", "").replace("X", "").replace("/", "").isEmpty()) {
      throw new IllegalArgumentException(
          "A drawn shape is rows of equal length, of . and X, with a / between them");
    }
    return Shapes.empty(
        rows.size(), width, cell -> rows.get(cell.row()).charAt(cell.column()) == '.');
  }

  private static boolean isSet(@Nullable String value, String expected) {
    if (value != null && !value.equals(expected)) {
      throw new IllegalArgumentException("Found \"" + value + "\", expected " + expected);
    }
    return value != null;
  }

  private static Cell cell(String text) {
    int comma = text.indexOf(',');
    if (comma < 0) {
      throw new IllegalArgumentException("A start is a row and a column, such as 3,2, not " + text);
    }
    return new Cell(number(text.substring(0, comma)) - 1, number(text.substring(comma + 1)) - 1);
  }

  private static int number(String text) {
    return Notation.NUMBERS
        .read(text)
        .orElseThrow(
            () -> new IllegalArgumentException("Found \"" + text + "\", expected a number"));
  }
}
