package dev.gridpuzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.testing.Rounds;
import dev.gridpuzzle.trail.TrailAdvisor;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailHint;
import dev.gridpuzzle.trail.TrailOutlook;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LanguageTest {
  static List<Language> translations() {
    return List.of(Language.german(), Language.spanish());
  }

  /** Returns each key with the values that its template shows. */
  private static Map<String, Set<String>> values(Language language) {
    return language
        .catalogue()
        .lines()
        .filter(line -> line.contains(" = "))
        .collect(
            Collectors.toMap(
                line -> line.substring(0, line.indexOf(" = ")),
                line ->
                    Pattern.compile("\\{\\w+}")
                        .matcher(line)
                        .results()
                        .map(MatchResult::group)
                        .collect(Collectors.toSet())));
  }

  @ParameterizedTest
  @MethodSource("translations")
  void aTranslationHasEveryKeyAndShowsEveryValue(Language language) {
    assertThat(language.missingKeys()).isEmpty();
    assertThat(values(language)).isEqualTo(values(Language.english()));
    assertThat(Language.of(language.tag(), language.catalogue(), count -> 0)).isEqualTo(language);
  }

  @ParameterizedTest
  @MethodSource("translations")
  void everyHintIsOneShortSentenceWithoutEnglish(Language language) {
    for (int seed = 0; seed < Rounds.of(12, 60); seed++) {
      TrailPuzzle puzzle =
          seed % 3 == 0
              ? Fixtures.hidoku(6, seed)
              : TrailGenerator.standard()
                  .withSize(5 + seed % 4)
                  .withDifficulty(Difficulty.EXPERT)
                  .generate(seed)
                  .puzzle();
      assertThat(
              TrailSolver.explain(TrailState.of(puzzle)).stream()
                  .flatMap(step -> Stream.concat(Stream.of(step.nudge()), step.reasons().stream())))
          .map(reason -> reason.in(language))
          .allSatisfy(
              sentence ->
                  assertThat(sentence)
                      .matches("[A-Z0-9][^.{}]*\\.")
                      .doesNotContain("row", "cell", " and ")
                      .doesNotContainPattern("(\\S+ ){30}"));
    }
  }

  /** Gives each key of 1.1.0 a template that shows the key and all its values. */
  private static Map<String, String> releasedTemplates() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/pins/keys.txt")).stream()
        .filter(line -> !line.startsWith("#"))
        .collect(
            Collectors.toMap(
                line -> line.split(" ", 2)[0],
                line -> line.replaceAll(" (\\S+)", " {$1}").replace(":}", ":s}")));
  }

  @Test
  void everyReleasedKeyNeedsOnlyItsReleasedValues() throws IOException {
    releasedTemplates()
        .forEach(
            (key, template) -> {
              Map<String, String> values = new HashMap<>();
              Pattern.compile("\\{(\\w+)")
                  .matcher(template)
                  .results()
                  .forEach(name -> values.put(name.group(1), "2"));
              assertThat(List.of(Language.english(), Language.german(), Language.spanish()))
                  .allSatisfy(language -> assertThat(language.format(key, values)).isNotEmpty());
            });
  }

  @Test
  void aReleasedCatalogueStillWordsTheSentencesThatGainedValues() throws IOException {
    StringBuilder catalogue = new StringBuilder();
    releasedTemplates().forEach((key, template) -> catalogue.append(key + " = " + template + "\n"));
    Language released = Language.of("xx", catalogue.toString(), count -> 0);
    TrailGenerator expert = TrailGenerator.standard().withSize(6).withDifficulty(Difficulty.EXPERT);

    assertThat(released.missingKeys()).noneMatch(key -> key.endsWith(".v2"));
    assertThat(
            LongStream.range(0, 30)
                .mapToObj(seed -> TrailState.of(expert.generate(seed).puzzle()))
                .flatMap(start -> TrailSolver.explain(start).stream())
                .flatMap(step -> step.reasons().stream())
                .map(reason -> reason.in(released).split(" ", 2)[0])
                .distinct())
        .contains("trail.far-lines", "trail.only-number.at-once", "trail.refuted.other");
  }

  @Test
  void aViolationAndAPluralAreTranslated() {
    TrailState start = TrailState.of(TrailGenerator.standard().generate(7).puzzle());
    RuleViolation broken = Fixtures.violation(start.play(Fixtures.place(6, 0, 0)));
    TrailHint back = TrailAdvisor.hint(Fixtures.play(start, List.of(Fixtures.place(6, 2, 0))));

    assertThat(broken.in(Language.spanish(), Notation.LETTERS))
        .isEqualTo("La F debe estar en la línea de su pista: en la fila 3.");
    assertThat(back.in(Language.german())).endsWith("Nimm 1 Zug zurück.");
  }

  @Test
  void aGameSuppliesItsOwnCatalogueAndPlurals() {
    Language polish =
        Language.of(
            "pl",
            "hint.take-back = Cofnij {count} {count:ruch|ruchy|ruchów}.\nown.greeting = Cześć, {name}!",
            count ->
                count == 1
                    ? 0
                    : count % 10 >= 2 && count % 10 <= 4 && count / 10 % 10 != 1 ? 1 : 2);

    assertThat(
            Stream.of("1", "3", "12", "22")
                .map(count -> polish.format("hint.take-back", Map.of("count", count))))
        .containsExactly(
            "Cofnij 1 ruch.", "Cofnij 3 ruchy.", "Cofnij 12 ruchów.", "Cofnij 22 ruchy.");
    assertThat(polish.format("own.greeting", Map.of("name", "{count}")))
        .isEqualTo("Cześć, {count}!");
    assertThat(TrailOutlook.SOLVED.in(polish)).isEqualTo("The grid is complete.");
    assertThat(polish.missingKeys()).contains("cell").doesNotContain("hint.take-back");
  }

  @ParameterizedTest
  @CsvSource({
    "cell, Line 1",
    "'cell = a\ncell = b', Line 2",
    "cell = {rank}, {rank}",
    "cell = {row, not closed",
    "hint.place = {cell:a|b}, {cell:}"
  })
  void aFaultyCatalogueIsRefusedAtOnce(String catalogue, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Language.of("xx", catalogue, count -> 0))
        .withMessageContaining(cause);
  }
}
