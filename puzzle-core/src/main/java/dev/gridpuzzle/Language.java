package dev.gridpuzzle;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.internal.EnglishWords;
import dev.gridpuzzle.internal.GermanWords;
import dev.gridpuzzle.internal.SpanishWords;
import dev.gridpuzzle.internal.Templates;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The words of one language: a catalogue of templates, and the rule for plurals. A program for a
 * browser or for Android holds only the catalogues that it names, and English.
 *
 * <p>A catalogue is text with one {@code key = template} on each line. A line that starts with
 * {@code #} is a comment. In a template, <code>{cell}</code> stands for a value, and <code>
 * {count:move|moves}</code> for the form that suits a count. <code>{in=letters:das|die}</code>
 * stands for the first form if the value before the = is one of those after it, and otherwise for
 * the second; every template can ask so whether the board is {@code in} letters. To translate,
 * start from the {@link #catalogue} of {@link #english}.
 */
public final class Language {
  private static final class English {
    static final Language INSTANCE = builtIn("en", EnglishWords.CATALOGUE);
  }

  private static final class German {
    static final Language INSTANCE = builtIn("de", GermanWords.CATALOGUE);
  }

  private static final class Spanish {
    static final Language INSTANCE = builtIn("es", SpanishWords.CATALOGUE);
  }

  private final String tag;
  private final String catalogue;
  private final Map<String, String> templates;
  private final IntUnaryOperator pluralForm;

  private Language(String tag, String catalogue, IntUnaryOperator pluralForm) {
    this.tag = requireNonNull(tag, "tag");
    this.catalogue = catalogue;
    this.templates = Templates.parse(catalogue);
    this.pluralForm = requireNonNull(pluralForm, "pluralForm");
    // These sentences gained values, and so new keys. An older translation still beats English.
    for (String key :
        List.of("trail.far-lines", "trail.only-number.at-once", "trail.refuted.other")) {
      if (templates.containsKey(key)) {
        templates.putIfAbsent(key + ".v2", templates.get(key));
      }
    }
  }

  private static Language builtIn(String tag, String catalogue) {
    return new Language(tag, catalogue, count -> count == 1 ? 0 : 1);
  }

  /** {@return English, which every method without a language uses} */
  public static Language english() {
    return English.INSTANCE;
  }

  /** {@return German, as translated by a language model} */
  public static Language german() {
    return German.INSTANCE;
  }

  /** {@return Spanish, as translated by a language model} */
  public static Language spanish() {
    return Spanish.INSTANCE;
  }

  /**
   * {@return a language made from your own catalogue} Whatever it leaves out is said in English,
   * and a key that this release does not know is kept for your own use. In place of a missing key
   * that ends in {@code .v2}, it uses your key without that ending.
   *
   * @param tag its name, such as {@code pl}
   * @param catalogue the lines of keys and templates
   * @param pluralForm for each count, which of a template's forms to use, from 0; a template with
   *     too few forms uses its last
   * @throws IllegalArgumentException if a line is malformed, a key stands twice, or a template
   *     names a value that the English one does not
   */
  public static Language of(String tag, String catalogue, IntUnaryOperator pluralForm) {
    Language language = new Language(tag, catalogue, pluralForm);
    Templates.check(language.templates, english().templates);
    return language;
  }

  /** {@return the name, such as {@code en}} */
  public String tag() {
    return tag;
  }

  /** {@return the text that this language was made from} */
  public String catalogue() {
    return catalogue;
  }

  /** {@return the keys that this language leaves to English, in alphabetical order} */
  public List<String> missingKeys() {
    List<String> missing = new ArrayList<>(english().templates.keySet());
    missing.removeAll(templates.keySet());
    Collections.sort(missing);
    return List.copyOf(missing);
  }

  /**
   * {@return a template, filled in} The values are inserted as they are, and never read as
   * templates.
   *
   * @param key the template's key
   * @param values the text for each name; digits for a name that chooses a plural form
   * @throws IllegalArgumentException if neither this language nor English has the key, or a value
   *     is missing
   */
  public String format(String key, Map<String, String> values) {
    Language source = templates.containsKey(key) ? this : english();
    String template = source.templates.get(key);
    if (template == null) {
      throw new IllegalArgumentException("No catalogue has the key " + key);
    }
    return Templates.fill(template, values, source.pluralForm);
  }

  /** {@return true for a language with the same tag and catalogue} */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Language that
        && tag.equals(that.tag)
        && catalogue.equals(that.catalogue);
  }

  @Override
  public int hashCode() {
    return tag.hashCode();
  }

  @Override
  public String toString() {
    return tag;
  }
}
