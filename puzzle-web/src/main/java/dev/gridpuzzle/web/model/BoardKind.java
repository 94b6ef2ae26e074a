package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.web.words.Words;
import java.util.List;
import java.util.Optional;

/**
 * Boards that are alike for a player: those with the same rules and as many cells. A full rectangle
 * also has its sides, which are 0 for any other board.
 */
public record BoardKind(Variant variant, int cells, int width, int height) {
  public static BoardKind of(TrailPuzzle puzzle) {
    return of(puzzle.variant(), puzzle.lastNumber(), puzzle.width(), puzzle.height());
  }

  public static BoardKind of(TrailGenerator maker) {
    return of(maker.variant(), maker.lastNumber(), maker.grid().columns(), maker.grid().rows());
  }

  private static BoardKind of(Variant variant, int cells, int width, int height) {
    boolean full = variant != Variant.HEX && cells == width * height;
    return new BoardKind(variant, cells, full ? width : 0, full ? height : 0);
  }

  /** Reads what {@link #key} wrote; empty if it is damaged. */
  public static Optional<BoardKind> parse(String key) {
    boolean square = key.indexOf('-') < 0;
    List<String> parts = Texts.split(square ? "edges-" + key + "x" + key : key, '-');
    List<String> sides = Texts.split(parts.get(1), 'x');
    int first = Notation.NUMBERS.read(sides.get(0)).orElse(0);
    int second = Notation.NUMBERS.read(sides.get(sides.size() - 1)).orElse(0);
    for (Variant variant : Variant.values()) {
      BoardKind kind =
          sides.size() == 1
              ? new BoardKind(variant, first, 0, 0)
              : new BoardKind(variant, first * second, first, second);
      if (kind.key().equals(key)) {
        return Optional.of(kind);
      }
    }
    return Optional.empty();
  }

  /** Such as hex-61 or numbrix-9x9. A bordered square has only its side, as in release 1.1.0. */
  public String key() {
    return variant == Variant.EDGES && width == height
        ? Integer.toString(width)
        : variant.label() + "-" + (width == 0 ? Integer.toString(cells) : width + "x" + height);
  }

  /** Such as "9×9" or "61 cells". */
  public String size(Words words) {
    return width == 0 ? words.say("size.cells", "count", cells) : width + "×" + height;
  }

  /** Such as "Sides only · 9×9". */
  public String name(Words words) {
    return words.say(variant) + " · " + size(words);
  }
}
