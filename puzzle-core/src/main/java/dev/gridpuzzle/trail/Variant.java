package dev.gridpuzzle.trail;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.model.Steps;
import java.util.Map;

/**
 * Which cells of a trail touch, and whether it has clues round its border. As a message it is a
 * name for players, such as "Sides only".
 */
public enum Variant implements Message {
  /**
   * Squares that touch across, down or diagonally, with clues round the border: ABC Path, 1to25.
   */
  EDGES("edges", Steps.KING),
  /** Squares that touch across, down or diagonally, without a border: Hidoku, Hidato. */
  HIDOKU("hidoku", Steps.KING),
  /** Squares that touch only where they share a side: Numbrix. */
  NUMBRIX("numbrix", Steps.SIDES),
  /**
   * Hexagons that touch where they share a side. Their board is skewed: each row is drawn half a
   * cell further right than the row above, so the cell (r, c) touches (r + 1, c - 1) and (r + 1,
   * c).
   */
  HEX("hex", Steps.HEX);

  private final String label;
  final Steps steps;

  Variant(String label, Steps steps) {
    this.label = label;
    this.steps = steps;
  }

  /** {@return the name in lower case, as files and the command line spell it} */
  public String label() {
    return label;
  }

  @Override
  public String in(Language language, Notation notation) {
    return language.format("variant." + label, Map.of());
  }

  /**
   * {@return the variant that has a name}
   *
   * @param label what {@link #label} gave, or {@code hidato} for {@link #HIDOKU}
   * @throws IllegalArgumentException if no variant has that label
   */
  public static Variant parse(String label) {
    for (Variant variant : values()) {
      if (label.equals(variant.label) || (variant == HIDOKU && label.equals("hidato"))) {
        return variant;
      }
    }
    throw new IllegalArgumentException("No variant is called \"" + label + "\"");
  }

  /**
   * {@return whether consecutive numbers can stand in two cells}
   *
   * @param first any cell
   * @param second any other cell
   */
  public boolean touches(Cell first, Cell second) {
    return steps.distance(first, second) == 1;
  }
}
