package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.Shape;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import java.util.ArrayList;
import java.util.List;

/**
 * A board as the picker offers it.
 *
 * @param shape {@link #PLAIN}, {@link #HOLES}, or the label of a {@link Shape}
 */
public record Pick(Variant variant, String shape, int size) {
  public static final String PLAIN = "plain";
  public static final String HOLES = "holes";

  private static final int CELLS_TO_A_HOLE = 12;
  private static final int CRAMPED_LEVEL = 6;

  /** The board that is nearest to a generator's, of those that the picker offers. */
  public static Pick of(TrailGenerator generator) {
    String options = generator.options();
    String shape = options.contains("holes=") ? HOLES : Texts.option(options, "shape");
    String width = Texts.split(Texts.option(options, "size"), 'x').get(0);
    // The options name no shape for a honeycomb of hexagons, only its two sides.
    boolean comb =
        generator.variant() == Variant.HEX && !Texts.option(options, "size").equals(width);
    shape = comb && shape.isEmpty() ? Shape.HONEYCOMB.label() : shape;
    return new Pick(generator.variant(), shape, Notation.NUMBERS.read(width).orElse(0)).offered();
  }

  /** The options for another puzzle on the same cells. The level is 0 if it is not known. */
  public static String optionsLike(TrailPuzzle puzzle, int level) {
    TrailGenerator same = TrailGenerator.of(puzzle.variant(), puzzle.givens());
    int top = puzzle.lastNumber() > 64 ? TrailGenerator.MAX_LEVEL : CRAMPED_LEVEL;
    return (level == 0
            ? same.withDifficulty(Difficulty.MEDIUM)
            : same.withLevel(Math.min(top, level)))
        .options();
  }

  /** Changes the shape and the size, if the variant or the shape does not come in them. */
  public Pick offered() {
    String known = shapes().contains(shape) ? shape : PLAIN;
    List<Integer> sizes = new Pick(variant, known, size).sizes();
    int nearest = sizes.get(0);
    for (int other : sizes) {
      nearest = Math.abs(other - size) < Math.abs(nearest - size) ? other : nearest;
    }
    return new Pick(variant, known, nearest);
  }

  public List<String> shapes() {
    List<String> shapes = new ArrayList<>(List.of(PLAIN));
    if (variant != Variant.EDGES) {
      shapes.add(HOLES);
      List.of(Shape.values()).forEach(each -> shapes.add(each.label()));
    }
    return shapes;
  }

  private boolean isNamedShape() {
    return !shape.equals(PLAIN) && !shape.equals(HOLES);
  }

  public List<Integer> sizes() {
    if (isNamedShape()) {
      return List.of(11, 13, 15, 17, 19);
    }
    return switch (variant) {
      case EDGES -> List.of(4, 5, 6, 7, 8, 9, 10, 11, 12, 15);
      case HIDOKU, NUMBRIX -> List.of(5, 6, 7, 8, 9, 10, 12, 15, 17, 20);
      case HEX -> List.of(5, 7, 9, 11, 13, 15, 17, 19, 21, 23);
    };
  }

  /** A small board has no room for the top levels, or only for few of their puzzles. */
  public int topLevel() {
    TrailGenerator generator = generator();
    boolean cramped = generator.lastNumber() < 36 && variant != Variant.EDGES;
    boolean steep = variant == Variant.HIDOKU && shape.equals(PLAIN) && size <= 8;
    return cramped || steep ? CRAMPED_LEVEL : TrailGenerator.MAX_LEVEL;
  }

  /** Only on a classic square can the player put the 1 in any cell, at any level. */
  public boolean isClassic() {
    return variant == Variant.EDGES && size <= 8;
  }

  public TrailGenerator generator() {
    if (isNamedShape()) {
      return TrailGenerator.of(variant, Shape.parse(shape), size, size);
    }
    TrailGenerator plain = TrailGenerator.of(variant, size);
    return shape.equals(HOLES) ? plain.withHoles(plain.lastNumber() / CELLS_TO_A_HOLE) : plain;
  }
}
