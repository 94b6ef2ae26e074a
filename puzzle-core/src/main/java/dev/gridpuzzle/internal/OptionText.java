package dev.gridpuzzle.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A generator's options as text: words such as {@code size=6}, with spaces between them. */
public final class OptionText {
  private OptionText() {}

  /** Returns the values by name, or refuses a word that does not set one of the names once. */
  public static Map<String, String> parse(String text, List<String> names) {
    Map<String, String> values = new HashMap<>();
    for (String word :
        Lists.filter(
            Lists.map(Lists.split(text.strip(), ' '), String::stripLeading),
            part -> !part.isEmpty())) {
      int sign = word.indexOf('=');
      String name = word.substring(0, Math.max(0, sign));
      if (!names.contains(name) || values.put(name, word.substring(sign + 1)) != null) {
        String expected = "expected a value for " + Prose.or(names) + ", each at most once";
        throw new IllegalArgumentException("Found the option \"" + word + "\", " + expected);
      }
    }
    return values;
  }
}
