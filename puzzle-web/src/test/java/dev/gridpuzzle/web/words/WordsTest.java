package dev.gridpuzzle.web.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.web.model.Pick;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class WordsTest {
  private static List<String> found(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }

  /** Each key, with the names of the values that its template uses. */
  private static Map<String, Set<String>> keys(String catalogue) {
    Map<String, Set<String>> keys = new TreeMap<>();
    for (String line : found("(?m)^(.+)$", catalogue)) {
      keys.put(line.substring(0, line.indexOf(" = ")), Set.copyOf(found("\\{(\\w+)[}:]", line)));
    }
    return keys;
  }

  @Test
  void everyLanguageHasEveryKeyWithTheSameValues() {
    assertThat(keys(GermanPage.CATALOGUE)).isEqualTo(keys(EnglishPage.CATALOGUE));
    assertThat(keys(SpanishPage.CATALOGUE)).isEqualTo(keys(EnglishPage.CATALOGUE));
  }

  @Test
  void thePageAndTheCatalogueNameTheSameKeys() throws IOException {
    StringBuilder sources = new StringBuilder();
    try (var files = Files.walk(Path.of("src/main"))) {
      for (Path file : files.filter(each -> each.toString().matches(".*\\.(java|html)")).toList()) {
        sources.append(Files.readString(file));
      }
    }
    Set<String> known = keys(EnglishPage.CATALOGUE).keySet();
    assertThat(
            found("(?:data-say=|data-label=|\\.say\\(\\s*)\"([\\w.-]+\\w)\"", sources.toString()))
        .isNotEmpty()
        .isSubsetOf(known);
    new Pick(Variant.HEX, Pick.PLAIN, 9)
        .shapes()
        .forEach(shape -> assertThat(known.remove("shape." + shape)).isTrue());
    assertThat(found("\"([\\w.-]+)\"", sources.toString())).containsAll(known);
  }

  @Test
  void takesTheFirstKnownLanguageOfTheBrowser() {
    assertThat(Words.of("fr-CH de-CH en").say("tool.hint")).isEqualTo("Tipp");
    assertThat(Words.of(" es-419").locale("en es-419")).isEqualTo("es-419");
    assertThat(Words.of("en-GB de").core().tag()).isEqualTo("en");
    assertThat(Words.of("den ja").core().tag()).isEqualTo("en");
  }

  @Test
  void aLetterHasItsOwnArticleAndAKeyItsOwnName() {
    assertThat(Words.of("de").in(Notation.LETTERS).say("tell.chosen", "number", "F"))
        .endsWith("das F.");
    assertThat(Words.of("es").in(Notation.LETTERS).say("tell.chosen", "number", "F"))
        .endsWith("la F.");
    assertThat(Words.of("de").say("key.undo")).contains("Strg");
  }
}
