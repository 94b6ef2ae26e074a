package dev.gridpuzzle.web.words;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import java.util.HashMap;
import java.util.Map;

/** One language: the core's sentences, and the page's own. */
public final class Words {
  /** Keeps the page's keys apart from any that the core has or gains. */
  private static final String PREFIX = "web.";

  private final Language core;
  private final Language own;

  private Words(Language core, String catalogue) {
    this.core = core;
    String prefixed = PREFIX + catalogue.trim().replace("\n\n", "\n").replace("\n", "\n" + PREFIX);
    this.own = Language.of(core.tag(), prefixed, count -> count == 1 ? 0 : 1);
  }

  /** Takes the first known language of tags such as "fr-CH de-CH en", or else English. */
  public static Words of(String tags) {
    String rest = tags.trim() + " ";
    for (; !rest.isEmpty(); rest = rest.substring(rest.indexOf(' ') + 1)) {
      if (names(rest, "de")) {
        return new Words(Language.german(), GermanPage.CATALOGUE);
      }
      if (names(rest, "es")) {
        return new Words(Language.spanish(), SpanishPage.CATALOGUE);
      }
      if (names(rest, "en")) {
        break;
      }
    }
    return new Words(Language.english(), EnglishPage.CATALOGUE);
  }

  private static boolean names(String tags, String language) {
    return tags.startsWith(language + " ") || tags.startsWith(language + "-");
  }

  public Language core() {
    return core;
  }

  /** Fills in one of the page's templates, from names and values in turn. */
  public String say(String key, Object... namesAndValues) {
    Map<String, String> values = new HashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      values.put(namesAndValues[i].toString(), namesAndValues[i + 1].toString());
    }
    return own.format(PREFIX + key, values);
  }

  public String say(Message message, Notation notation) {
    return message.in(core, notation);
  }

  /** Takes one word, counted from 0, of a template that lists words. */
  public String nth(String key, int index) {
    String rest = say(key) + " ";
    for (int i = 0; i < index; i++) {
      rest = rest.substring(rest.indexOf(' ') + 1);
    }
    return rest.substring(0, rest.indexOf(' '));
  }

  public String level(int level) {
    return core.format("label.level", Map.of("level", Integer.toString(level)));
  }
}
