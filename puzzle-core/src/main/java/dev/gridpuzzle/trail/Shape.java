package dev.gridpuzzle.trail;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

/**
 * An outline that {@link TrailGenerator#of(Variant, Shape, int, int)} stretches to a size. In
 * {@link Variant#NUMBRIX} it is built from blocks of 2x2 cells, since a path without diagonals
 * cannot fill most finer outlines.
 */
public enum Shape {
  /** An arrow that points up. */
  ARROW("arrow"),
  /** A disc. */
  CIRCLE("circle"),
  /** Four round leaves. */
  CLOVER("clover"),
  /** An upright cross with equal arms. */
  CROSS("cross"),
  /** A square that stands on a corner. */
  DIAMOND("diamond"),
  /** A heart. */
  HEART("heart"),
  /** A hexagon, with a flat top. */
  HEXAGON("hexagon"),
  /** Equal rows of hexagons; or, of squares, a rectangle with a staggered pattern of holes. */
  HONEYCOMB("honeycomb"),
  /** Two funnels that meet in the middle. */
  HOURGLASS("hourglass"),
  /** A house with a roof and a door. */
  HOUSE("house"),
  /** A disc with a round hole. */
  RING("ring"),
  /** A triangle that points up. */
  TRIANGLE("triangle"),
  /** A frame with four panes. */
  WINDOW("window");

  private final String label;

  Shape(String label) {
    this.label = label;
  }

  /** {@return the name in lower case, as options and the command line spell it} */
  public String label() {
    return label;
  }

  /**
   * {@return the shape that has a name}
   *
   * @param label what {@link #label} gave
   * @throws IllegalArgumentException if no shape has that label
   */
  public static Shape parse(String label) {
    for (Shape shape : values()) {
      if (label.equals(shape.label)) {
        return shape;
      }
    }
    throw new IllegalArgumentException("No shape is called \"" + label + "\"");
  }

  /** Takes a point whose x runs from -1 at the left to 1, and whose y from -1 at the top to 1. */
  boolean covers(double signedX, double y) {
    double x = abs(signedX);
    return switch (this) {
      case ARROW -> y < 0.2 ? x < 0.86 * (y + 1.1) : x < 0.42;
      case CIRCLE -> isWithin(x, y, 1.02);
      case CLOVER -> isWithin(x - 0.56, abs(y) - 0.56, 0.46) || isWithin(x, y, 0.62);
      case CROSS -> min(x, abs(y)) < 0.42;
      case DIAMOND -> x + abs(y) < 1.01;
      case HEART -> isWithin(x - 0.5, y + 0.45, 0.54) || (y > -0.45 && x + 0.88 * y < 0.99);
      case HEXAGON -> x + abs(y) / 2 < 1.01;
      case HONEYCOMB -> true;
      case HOURGLASS -> x < 0.28 + 0.8 * abs(y);
      case HOUSE -> y < 0.1 ? x < y + 1.12 : x < 0.84 && (x > 0.2 || y < 0.5);
      case RING -> isWithin(x, y, 1.065) && !isWithin(x, y, 0.39);
      case TRIANGLE -> x < 0.12 + 0.47 * (y + 1);
      case WINDOW -> max(abs(x - 0.4), abs(abs(y) - 0.4)) > 0.19;
    };
  }

  private static boolean isWithin(double x, double y, double radius) {
    return x * x + y * y < radius * radius;
  }
}
