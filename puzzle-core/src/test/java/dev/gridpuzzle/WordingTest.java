package dev.gridpuzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.testing.AnyBoards;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.testing.Rounds;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The grammar of hints, in each language and notation. */
class WordingTest {
  private static final List<Reason> SMALL =
      LongStream.range(0, Rounds.of(60, 200))
          .mapToObj(
              seed ->
                  seed % 3 == 0
                      ? Fixtures.hidoku(5, seed)
                      : TrailGenerator.standard().withLevel(8).generate(seed).puzzle())
          .flatMap(WordingTest::reasons)
          .toList();

  private static Stream<Reason> reasons(TrailPuzzle puzzle) {
    return TrailSolver.explain(TrailState.of(puzzle)).stream()
        .flatMap(
            (TrailStep step) -> Stream.concat(Stream.of(step.nudge()), step.reasons().stream()));
  }

  private static Language language(String tag) {
    return Map.of("en", Language.english(), "de", Language.german(), "es", Language.spanish())
        .get(tag);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          en; LETTERS; [Nn]umber
          de; LETTERS; [Zz]ahl|\\b([Dd]ie|der) [A-Y]\\b|ihrer
          es; LETTERS; número|\\b([Ee]l|del|al) [A-Y]\\b| y I\\b| o O\\b
          en; NUMBERS; routes .* keeps|its other cell|letter|every number but|(leaves|in) \\w+ cells
          de; NUMBERS; [Bb]uchstabe|\\bdas \\d|muss \\d
          es; NUMBERS; letra|rutas .* acorde |\\b(de|a) el\\b|tocar \\d|solo \\d|\\bla \\d
          """)
  void noSentenceBreaksARuleOfItsLanguage(String tag, Notation notation, String fault) {
    assertThat(SMALL)
        .map(reason -> reason.in(language(tag), notation))
        .allSatisfy(sentence -> assertThat(sentence).doesNotContainPattern(fault));
  }

  @Test
  void aSentenceNamesEveryCellThatItLeaves() {
    assertThat(
            LongStream.range(0, 12)
                .mapToObj(seed -> Fixtures.hidoku(7, seed))
                .flatMap(WordingTest::reasons))
        .filteredOn(reason -> reason.in(Language.english()).matches(".*that leaves r\\d.*"))
        .isNotEmpty()
        .allSatisfy(
            reason ->
                assertThat(reason.in(Language.english()))
                    .contains(
                        reason.cells().stream()
                            .filter(mark -> mark.role() == Reason.Role.LEFT)
                            .map(
                                mark ->
                                    "r"
                                        + (mark.cell().row() + 1)
                                        + "c"
                                        + (mark.cell().column() + 1))
                            .toList()));
  }

  @Test
  void spanishChangesItsConjunctionBeforeTheSameSound() {
    Language spanish = Language.spanish();

    assertThat(spanish.format("list.and", Map.of("first", "E", "second", "I"))).isEqualTo("E e I");
    assertThat(spanish.format("list.or", Map.of("first", "7", "second", "8"))).isEqualTo("7 u 8");
    assertThat(spanish.format("list.or", Map.of("first", "6", "second", "7"))).isEqualTo("6 o 7");
  }

  @Test
  void theLimitOf30WordsHoldsOnAnyBoard() {
    assertThat(
            LongStream.range(0, Rounds.of(40, 300))
                .mapToObj(seed -> AnyBoards.unique(12, seed))
                .flatMap(WordingTest::reasons))
        .allSatisfy(
            reason -> {
              for (String tag : List.of("en", "de", "es")) {
                assertThat(reason.in(language(tag)).split(" ", -1)).hasSizeLessThan(31);
              }
            });
  }

  @Test
  void theLimitOf30WordsHoldsInSpanish() {
    TrailPuzzle puzzle =
        TrailGenerator.standard().withSize(7).withLevel(6).generate(50778).puzzle();

    assertThat(reasons(puzzle))
        .allSatisfy(
            reason -> assertThat(reason.in(Language.spanish()).split(" ", -1)).hasSizeLessThan(31));
  }
}
