package dev.gridpuzzle.web.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the browser game as one HTML file, with or without a set of puzzles. */
public final class PageFile {
  public static final int MOST_PUZZLES = 500;

  /** The most characters in all of a set's ids, which leaves the page under 1 MB. */
  public static final int MOST_CHARACTERS = 250_000;

  private static final String SET = "<!--set-->";

  private PageFile() {}

  /**
   * Writes the page.
   *
   * @param ids the one-line ids of the set's puzzles; none for the plain game
   * @param title the set's title, as plain text
   * @param language the tag of the language to start in, or null for the browser's
   * @param letters whether the set's trails begin in letters
   */
  public static String html(
      List<String> ids, @Nullable String title, @Nullable String language, boolean letters) {
    if (ids.size() > MOST_PUZZLES) {
      throw new IllegalArgumentException(
          "A page holds at most " + MOST_PUZZLES + " puzzles, not " + ids.size());
    }
    if (String.join("", ids).length() > MOST_CHARACTERS) {
      throw new IllegalArgumentException("So many large puzzles would make the page pass 1 MB");
    }
    String set =
        "<div id=\"set\" hidden"
            + attribute("data-title", title)
            + attribute("data-lang", language)
            + (letters ? " data-letters" : "")
            + ">"
            + Templates.inHtml(String.join(" ", ids))
            + "</div>";
    return new String(Templates.read("page.html"), UTF_8).replace(SET, set);
  }

  private static String attribute(String name, @Nullable String value) {
    return value == null ? "" : " " + name + "=\"" + Templates.inHtml(value) + "\"";
  }
}
