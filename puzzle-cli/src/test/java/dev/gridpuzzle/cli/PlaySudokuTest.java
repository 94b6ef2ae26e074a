package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaySudokuTest {
  private static final String NUMBER = "Choose number (-1 to pass): \n";
  private static final String POSITION = "Enter row and column numbers: \n";

  private static String play(String input) {
    return Run.typing(input, "play sudoku --board ../gameBoard.txt").ok();
  }

  @Test
  void theFirstReferenceGameIsWonInRound8() {
    String out =
        play(
            "3 0 0\n4 1 0\n4 2 0\n1 1\n4 5\n0 -4\n0 1\n2 1 1\n1 0 2\n3 1 2\n3 2 0\n4 2 1\n2 2 2\n");
    String same = "Value cannot be next to same value\n" + POSITION;
    String off = "Invalid row or column\n" + POSITION;
    assertThat(out)
        .contains(
            "You got numbers 4, 3\n" + NUMBER + POSITION + same + same + off + off + "\nRound 3\n",
            "Round 8")
        .doesNotContain("Round 9")
        .endsWith(
            """

            You win!!
            -------------
            |  3|  4|  1|
            |  4|  2|  3|
            |  3|  4|  2|
            -------------
            """);
  }

  @Test
  void theSecondReferenceGameIsLostInRound4() {
    String out = play("3\n0\n0\n-1 -1 -1\n-1");
    String board = "-------------\n|  3|   |   |\n|   |   |   |\n|   |   |   |\n-------------\n";
    StringBuilder expected =
        new StringBuilder(
            "Round 0\n" + board.replace('3', ' ') + "You got numbers 3, 3\n" + NUMBER + POSITION);
    List<String> offers = List.of("4, 2", "4, 3", "2, 4", "1, 1");
    for (int round = 1; round <= 4; round++) {
      expected.append(
          "\nRound "
              + round
              + "\n"
              + board
              + "You got numbers "
              + offers.get(round - 1)
              + "\n"
              + NUMBER);
    }
    assertThat(out)
        .startsWith("-".repeat(70) + "\n")
        .endsWith("-".repeat(70) + "\n\n" + expected + "\nYou lose!!\n" + board);
  }

  @ParameterizedTest
  @CsvSource({
    "2 0 0, was not offered",
    "x 3 0 0, is not a number",
    "99999999999 0 0, was not offered"
  })
  void aRefusedChoiceDropsTheRestOfItsLine(String line, String cause) {
    assertThat(play(line + "\n")).containsOnlyOnce(cause).doesNotContain(POSITION, "Round 1");
  }

  @Test
  void aNumberThatFitsNowhereDoesNotTrapThePlayer() {
    assertThat(
            Run.typing("1 0 1 1 2 0 1 2 2\n1\n2 0 0\n", "play sudoku --board sudoku:11111112").ok())
        .containsSubsequence("Round 3", "fits nowhere", NUMBER + POSITION, "run out", "You lose!!");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "3\n", "3 0\n"})
  void commandsAndTheEndOfInputWorkAtEveryPrompt(String before) {
    assertThat(play(before + "help\nhint\nquit\n"))
        .containsSubsequence("save FILE", "over 99.9%", "uniform", "Goodbye.");
    assertThat(play(before)).endsWith("The input ended, and so does the game.\n");
  }

  @Test
  void warnsOfShortAndLongDeals() {
    assertThat(Run.of("play sudoku --board sudoku:12").err()).contains("1 pair,");
    assertThat(Run.of("play sudoku --board " + Run.DEAL + "11").err()).contains("never offered");
  }

  @Test
  void aDrawnSeedIsShownAndDealsAsGenerateDoes() {
    Run run = Run.of("play sudoku");
    String seed = run.err().replaceAll("(?s)Seed ([0-9]{1,12}),.*", "$1");
    String firstPair = Run.of("generate sudoku --seed " + seed).ok().substring(0, 3);
    assertThat(run.ok()).contains("You got numbers " + firstPair.replace(" ", ", "));
  }

  @Test
  void onATerminalALostGameNamesItsLastChance() {
    assertThat(Run.on(Run.TERMINAL, "-1 -1 -1 -1\n", "play sudoku --board " + Run.DEAL).ok())
        .containsSubsequence(
            "Passes left: 0",
            "You lose!!",
            "could still have won in round 3",
            "Round 11 offers 2, 4: place");
  }

  @Test
  void everyBoardOfAGameReadsBackFromItsScreen() {
    assertThat(Run.typing(play("3 0 0\n4 1 0\n"), "verify").ok())
        .endsWith("Checked 3 boards: 3 ok, 0 not ok.\n");
  }

  @ParameterizedTest
  @CsvSource({"3 r0 c2, 3 0 2", "3 R0C2, 3 0 2", "h, hint", "?, help"})
  void takesTheLabelsAndKeysOfTheFullScreen(String typed, String same) {
    String command = "play sudoku --board " + Run.DEAL;
    assertThat(Run.typing(typed + "\n", command).ok())
        .isEqualTo(Run.typing(same + "\n", command).ok());
  }

  @Test
  void saysWhyThereIsNoUndo() {
    assertThat(Run.typing("3 0 0 u\n", "play sudoku --board " + Run.DEAL).ok())
        .contains("no undo: it would reveal");
  }
}
