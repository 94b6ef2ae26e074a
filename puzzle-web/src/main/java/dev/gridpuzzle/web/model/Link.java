package dev.gridpuzzle.web.model;

import java.util.Optional;

/**
 * What follows the # of an address, and names a stored game: {@code p1=} and a puzzle's id, or
 * {@code d1=} and the date of a daily trail. The 1 is the version of the format.
 */
public record Link(String text) {
  private static final String PUZZLE = "p1=";
  private static final String DAILY = "d1=";

  public static Link toPuzzle(String id) {
    return new Link(PUZZLE + id);
  }

  public static Link toDaily(Daily daily) {
    return new Link(DAILY + daily.date());
  }

  /** Reads an address's fragment. Some mail programs escape the colon and the equals sign. */
  public static Link ofFragment(String fragment) {
    String text = fragment.startsWith("#") ? fragment.substring(1) : fragment;
    return new Link(
        text.replace("%3A", ":").replace("%3a", ":").replace("%3D", "=").replace("%3d", "="));
  }

  public Optional<Daily> daily() {
    return text.startsWith(DAILY) ? Daily.parse(text.substring(DAILY.length())) : Optional.empty();
  }

  public Optional<String> id() {
    return text.startsWith(PUZZLE)
        ? Optional.of(text.substring(PUZZLE.length()))
        : Optional.empty();
  }
}
