package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.cli.io.Terminals;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards from elsewhere, through verify, solve and convert. */
class LooseBoardsTest {
  private static final String HIDATO = "4 4\n1 - 3 4\n8 7 - 5\n9 - 11 12\n16 15 - 13\n";
  private static final String ID = "4x4mE:G1a3_4B8_7a5B9a11_12B16_15a13G\n";
  private static final String TWO_BOARDS = "1 2 1\n2 1 2\n1 2 1\n".repeat(2);

  @Test
  void theVerdictSaysThatAGridHadNoBorder() {
    assertThat(Run.typing(HIDATO, "verify").ok()).contains("stdin:1: unique", "without border");
    assertThat(Run.typing(HIDATO, "solve --format json").ok())
        .contains("without border", "\"form\":\"borderless\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "text --letters", "text --solution", "json", "line"})
  void whatConvertWritesReadsBack(String format) {
    String written = Run.typing(HIDATO, "convert --format " + format).ok();
    assertThat(Run.typing(written, "convert --format line").ok()).isEqualTo(ID);
  }

  @Test
  void asSettlesWhatCouldBeTwoThings() {
    assertThat(Run.typing(TWO_BOARDS, "verify").out()).contains("--as deal or --as 3x3");
    assertThat(Run.typing(TWO_BOARDS, "verify --as 3x3").ok()).contains("2 boards: 2 ok");
    assertThat(Run.typing(TWO_BOARDS, "convert --as deal --format line").ok())
        .isEqualTo("sudoku:" + "121212121".repeat(2) + "\n");
    assertThat(Run.typing(HIDATO, "solve --as bordered").out())
        .contains("expected a cell from 1 to 4");
    assertThat(Run.of("verify --as hidato").refusal()).contains("bordered, borderless, deal, 3x3");
  }

  @Test
  void readsLevelsKeptAsJsonObjects() {
    String grid = "[[1,null,3,4],[8,7,null,5],[9,null,\"11\",12],[16,15,null,13]]";
    String levels =
        "[{\"id\":1,\"grid\":"
            + grid
            + "},{\"board\":"
            + grid
            + "}]\n{\"puzzle\": [\n"
            + grid.substring(1)
            + "\n}";
    assertThat(Run.typing(levels, "convert --format line").ok()).isEqualTo(ID.repeat(3));
  }

  @Test
  void aFaultIsToldOnceAndItsLineOnce() {
    for (Terminals terminals :
        List.of(Terminals.NONE, new Terminals(false, true, true, false, false))) {
      Run run = Run.on(terminals, HIDATO.replace("11", "1l"), "verify");
      assertThat(run.refusal() + run.out())
          .containsOnlyOnce("\"1l\"")
          .contains("stdin:4: unreadable: Column 5: Found")
          .doesNotContain("Line");
    }
  }

  @Test
  void aViolationInJsonHasItsNumbers() {
    assertThat(Run.typing(HIDATO.replace("15", "2"), "verify --format json").out())
        .contains("\"numbers\":[2,1]");
  }

  @Test
  void warnsOfAnAbcPathFileThatItsSolverRejects() {
    String whole = Run.of("generate trail --seed 7 --format line").ok();
    assertThat(Run.typing(whole, "convert --format abc-path").err()).isEmpty();
    Run run = Run.typing(whole.replace(":4_", ":A"), "convert --format abc-path");
    assertThat(run.ok()).startsWith("ABC Path");
    assertThat(run.err()).contains("will reject", "23 clues");
  }

  @Test
  void refusesAnAscentSeedByName() {
    assertThat(Run.of("convert 5x5mEEdh#123").refusal()).contains("seed of the Ascent puzzle");
  }

  @Test
  void printsAGridWithoutTheGreyBorderOrItsRule() {
    String grey = "#e3e3e3";
    assertThat(Run.of("generate trail --seed 7 --format svg").ok()).contains(grey, "grey border");
    assertThat(Run.typing(HIDATO, "convert --format svg --solution").ok())
        .contains("stay where they are")
        .doesNotContain(grey, "grey border");
  }
}
