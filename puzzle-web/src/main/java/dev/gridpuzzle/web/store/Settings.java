package dev.gridpuzzle.web.store;

import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.Variant;

/** The player's choices, one key each. A damaged value counts as none. */
public record Settings(Store store) {
  public static final String LANGUAGE = "language";
  public static final String THEME = "theme";
  public static final String HIDE_TIMER = "hide-timer";
  public static final String NO_SHORTCUTS = "no-shortcuts";
  public static final String LETTERS = "letters";
  public static final String TRAIL = "trail";
  public static final String GRADE = "grade";
  public static final String PAPER = "paper";

  /** Whether the player has finished or left the introduction. */
  public static final String TAUGHT = "taught";

  /** Whether the player has made a move on a board of this variant. */
  public static String taught(Variant variant) {
    return TAUGHT + "-" + variant.label();
  }

  public String get(String name, String otherwise) {
    return store.get("setting/" + name).orElse(otherwise);
  }

  public void set(String name, String value) {
    store.put("setting/" + name, value);
  }

  public boolean is(String name) {
    return get(name, "no").equals("yes");
  }

  public void turn(String name, boolean on) {
    set(name, on ? "yes" : "no");
  }

  /** The options of the last new trail. */
  public String trailOptions() {
    String first = "size=5 level=2";
    try {
      return TrailGenerator.parse(get(TRAIL, first)).options();
    } catch (IllegalArgumentException damaged) {
      return first;
    }
  }
}
