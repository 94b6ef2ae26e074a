package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.cli.io.Terminals;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayTrailTest {
  /** Three rows are given, so the path ends along the last: 13 under 12, back to 16. */
  private static final String NEARLY_DONE = "4x4mE:G1_2_3_4B8_7_6_5B9_10_11_12BdG";

  private static String play(String input) {
    return Run.typing(input, "play trail --seed 7 --start random").ok();
  }

  private static String picture(String options) {
    return Run.of("generate trail " + options).ok().replaceAll("#.*\n", "");
  }

  @ParameterizedTest
  @CsvSource({"'', --seed 7", "0132, '--seed 7 --start 3,2'", "1 5 5, '--seed 7 --start 5,5'"})
  void theFirstPromptChoosesWhatGenerateDoes(String answer, String options) {
    assertThat(Run.typing("0233\n0166\n" + answer + "\n", "play trail --seed 7").ok())
        .containsSubsequence(
            " .  .  .  .  .  .  .\n".repeat(7) + "Place the 1 (Enter for random): \n",
            "such as 0133",
            "no row 6",
            picture(options) + "Enter move: ");
  }

  @ParameterizedTest
  @CsvSource({
    "093, is not a move",
    "2611, out of range",
    "0960, There is no row 6",
    "0634, already taken",
    "0111, already placed",
    "0611, on its clue's line",
    "0213, must touch 1",
    "0000, no move to take back",
    "erase 1, is given",
    "where 99, from 1 to 25"
  })
  void aRefusalNamesItsCauseAndChangesNothing(String line, String cause) {
    assertThat(play(line + "\n")).contains(cause).containsOnlyOnce(picture("--seed 7"));
  }

  @Test
  void undoesErasesRedoesAndRestarts() {
    String out =
        Run.typing(
                "1344\n14 4 3\nerase 13\n0000\n0000\nredo\nrestart\n",
                "play trail --board " + NEARLY_DONE)
            .ok();
    List<String> lines = out.lines().toList();
    assertThat(
            IntStream.range(1, lines.size())
                .filter(i -> lines.get(i - 1).contains("9 10 11 12"))
                .mapToObj(i -> lines.get(i).substring(6, 11)))
        .containsExactly(" .  .", " . 13", "14 13", "14  .", "14 13", " . 13", "14 13", " .  .");
  }

  @Test
  void aWrongMoveIsAcceptedAndHintCheckAndVerifyAgreeOnIt(@TempDir Path folder) {
    Path save = folder.resolve("game");
    assertThat(
            Run.typing(
                    "check\n1343\n1641\ncheck\nhint\n",
                    "play trail --board " + NEARLY_DONE + " --save %s",
                    save)
                .ok())
        .containsSubsequence("can still be", "can no longer be", "Take back 2 moves.");
    assertThat(Run.of("verify %s", save).out()).contains("dead-end", "Move 1 spoiled it");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--size 4 --letters", "--size 5 --difficulty expert", "--size 8"})
  void followingTheHintsWins(String options, @TempDir Path folder) {
    String command = "play trail --seed 3 --start 1,1 --save %s " + options;
    String move = "solution";
    String out = "";
    for (int i = 0; i < 64 && !out.endsWith("You win!!\n"); i++) {
      out = Run.typing(move + "\nhint\n", command, folder.resolve("game")).ok();
      move = out.replaceAll("(?s).*Type (\\w+) to play it.*", "$1");
    }
    assertThat(out).endsWith("You win!!\n");
  }

  @Test
  void showsTheSolutionAndWhereANumberCanGo() {
    assertThat(play("solution\nwhere 2\nquit\n"))
        .containsSubsequence(
            "15 15 13 12  8  9  8",
            "2 can go in row 2, column 3; row 3, column 3; row 4, column 3.",
            "Goodbye.");
  }

  @Test
  void takesAnySolutionOfALooseBoardAndRefusesAnUnsolvableOne() {
    assertThat(Run.of("play trail --board 4x4mE:G1cBdBdBdG").err()).contains("several solutions");
    assertThat(Run.of("play trail --board 4x4mE:D2B1cBdBdBdG").refusal()).contains("unsolvable");
    assertThat(Run.of("play trail --board " + Run.DEAL).refusal()).contains("play sudoku");
  }

  @ParameterizedTest
  @CsvSource({"false, false, true", "true, false, false", "false, true, false"})
  void aTerminalGetsMarksAndColourOnlyIfItWantsThem(
      boolean dumb, boolean noColor, boolean coloured) {
    String out =
        Run.on(
                new Terminals(true, true, true, dumb, noColor),
                "0635\n",
                "play trail --seed 7 --start random")
            .ok();
    assertThat(out).contains("[1]", ">6<", "(6)", "r3", "c5");
    assertThat(out.contains("\u001B")).isEqualTo(coloured);
    String lastPicture = out.substring(out.indexOf("Enter move: "));
    assertThat(Run.typing(lastPicture, "convert --format line").ok()).contains("_6c1_6_3_");
  }

  @ParameterizedTest
  @CsvSource({
    "6 r3 c5, 0635",
    "6 R3C5, 0635",
    "6r3c5, 0635",
    "'6, c5, r3', 0635",
    "h, hint",
    "c, check",
    "?, help",
    "0635/u, 0635/0000",
    "0635/U/r, 0635/0000/redo"
  })
  void takesTheLabelsAndKeysOfTheScreen(String typed, String same) {
    assertThat(play(typed.replace('/', '\n') + "\n"))
        .isEqualTo(play(same.replace('/', '\n') + "\n"))
        .doesNotContain("is not a move");
  }

  @Test
  void aPuzzleWithoutCluesIsExplainedWithoutThem() {
    assertThat(Run.typing("help\n2 r1 c2\n", "play trail --board 4x4mE:G1cBdBdBdG").ok())
        .contains("The given numbers stay.", "\n 1  2  .  .\n")
        .doesNotContain("clue", "border", "inner");
  }

  @Test
  void typedControlCharactersAreNotEchoed() {
    assertThat(play("\u001B[2J\n")).doesNotContain("\u001B").contains("<U+001B>");
  }
}
