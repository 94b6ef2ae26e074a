package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifyTest {
  private static final String ID =
      "5x5mE:15_18_22_6_14_8_25_23e21_12e20_13e19_4e10_9b1b7_5_3_2_16_24_11_17";

  @Test
  void theExitCodeTellsTheWorstBoardAndNoneStopsTheRest() {
    assertThat(Run.of("verify " + ID).code()).isZero();
    assertThat(Run.of("verify 4x4mE:G1cBdBdBdG " + ID).code()).isEqualTo(1);
    Run run = Run.typing("sudoku:15\n" + ID, "verify missing.txt - " + Run.DEAL);
    assertThat(run.code()).isEqualTo(2);
    assertThat(run.out())
        .containsSubsequence(
            "missing.txt: unreadable",
            "no such file",
            "stdin:1: unreadable",
            "\"5\"",
            "stdin:2: unique",
            "winnable",
            "4 boards: 2 ok, 2 not ok");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'id':'level-one-of-the-garden-world','grid':ROWS}",
        "{'id':'world:3','board':ROWS}",
        "{'id':7,'name':'[a, b]','meta':{'id':'x'},'givens':ROWS}",
        "{'puzzle':ROWS}"
      })
  void anIdThatIsOnlyANameLeavesThePuzzleToTheRows(String object) {
    String rows = "[[1,2,3,4],[8,7,'6',5],[9,null,11,12],[16,15,14,null]]";
    Run run = Run.typing(object.replace("ROWS", rows).replace('\'', '"'), "verify");
    assertThat(run.ok()).startsWith("stdin:1: unique");
  }

  @Test
  void aStringWithACommaIsNotTwoCells() {
    String json = "{'grid':[[1,2,3,4],[8,'7,6',5],[9,0,11,12],[16,15,14,0]]}";
    assertThat(Run.typing(json.replace('\'', '"'), "verify").out()).contains("unreadable", "7,6");
  }

  @Test
  void unreadableTextIsExplainedInTheChosenLanguage() {
    assertThat(Run.typing("1 2\n3 9\n", "verify --lang de").out())
        .contains("stdin:2: unreadable", "Zahl von 1 bis 4")
        .doesNotContain("expected");
  }

  @Test
  void jsonHasTheDocumentedFields() {
    assertThat(
            Run.typing("3 3 .\n. . .\n. . .\n" + Run.DEAL, "verify --format json")
                .out()
                .replace('"', '\'')
                .lines())
        .satisfiesExactly(
            illegal ->
                assertThat(illegal)
                    .startsWith(
                        "{'source':'stdin','line':1,'kind':'sudoku','verdict':'illegal','ok':false,'message':'")
                    .endsWith(
                        "'violations':[{'code':'sudoku.equal-neighbours','message':'Value cannot be next to same value','numbers':[3],'cells':[{'row':0,'column':0},{'row':0,'column':1}]}]}"),
            deal ->
                assertThat(deal)
                    .contains(
                        "'line':4",
                        "'ok':true",
                        "'id':'" + Run.DEAL,
                        "'difficulty':'medium'",
                        "'solution':[[",
                        "'minPasses':0"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"verify", "verify --format json", "solve", "convert"})
  void controlCharactersNeverReachTheTerminal(String command) {
    Run run = Run.typing("1 2\n3 \u001B]0;x\u0007\u009B\n", command + " - a\u001Bb");
    assertThat(run.refusal() + run.out())
        .doesNotContainPattern("[\\p{Cc}&&[^\n]]")
        .contains("U+001B");
  }

  @Test
  void solveExplainsEachStepAndShowsEachRound() {
    assertThat(Run.of("solve --explain " + ID).ok())
        .containsSubsequence("unique", "Step 1 (", "Step 24 (")
        .doesNotContain("Step 25");
    assertThat(Run.of("solve --explain --format json " + ID).ok())
        .contains("\"steps\":[{\"technique\":");
    assertThat(Run.of("solve " + Run.DEAL).ok())
        .containsSubsequence("Round 0 offers 3, 3: place 3", "Round 8 offers 2, 2: place 2");
    assertThat(Run.typing(Run.of("solve " + ID).ok(), "verify").ok()).contains("solved");
  }

  @Test
  void convertPassesABoardThroughEveryFormat() {
    String text = ID;
    for (String format : List.of("json", "abc-path", "text --letters", "text --solution", "line")) {
      text = Run.typing(text, "convert --format " + format).ok();
    }
    assertThat(text).isEqualTo(ID + "\n");
  }

  @Test
  void convertKeepsASeedOnlyIfItGivesTheBoard() {
    String text = Run.of("generate trail --seed 7").ok();
    assertThat(Run.typing(text, "convert --format json").ok())
        .isEqualTo(Run.of("generate trail --seed 7 --format json").ok());
    assertThat(Run.typing(text.replace("Seed 7", "Seed 8"), "convert --format json").ok())
        .doesNotContain("seed");
  }

  @Test
  void readsJsonSpreadOverLinesAndRefusesOneThatDisagreesWithItself() {
    String json = Run.of("convert --format json " + ID).ok();
    assertThat(
            Run.typing(
                    json.replaceAll("[{\\[]|,(?=[\"\\[])", "$0\n  ").replaceAll("[]}]", "\n$0"),
                    "convert --format line")
                .ok())
        .isEqualTo(ID + "\n");
    assertThat(Run.typing(json.replace("[15,18", "[18,15"), "convert").refusal())
        .contains("differs");
  }
}
