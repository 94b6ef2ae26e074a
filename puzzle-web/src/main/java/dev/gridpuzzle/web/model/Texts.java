package dev.gridpuzzle.web.model;

import java.util.ArrayList;
import java.util.List;

/** Splits texts. {@link String#split} would add a library of regular expressions to the page. */
public final class Texts {
  private Texts() {}

  public static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int end; (end = text.indexOf(separator, start)) >= 0; start = end + 1) {
      parts.add(text.substring(start, end));
    }
    parts.add(text.substring(start));
    return parts;
  }

  /** The value of one of options such as "size=5 level=2", or an empty text. */
  public static String option(String options, String name) {
    int at = options.indexOf(name + "=");
    return at < 0
        ? ""
        : options.substring(at + name.length() + 1, (options + " ").indexOf(' ', at));
  }
}
