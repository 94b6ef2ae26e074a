package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest {
  private static final String TRAIL = "play trail --seed 7 --start random --save %s";

  @TempDir Path folder;
  private Path save;

  @BeforeEach
  void playTwoMovesAndTakeOneBack() {
    save = folder.resolve("my game.txt");
    Run.typing("0635\n0725\n0000\n", TRAIL, save).ok();
  }

  @Test
  void resumesWithTheUndoHistoryAndLeavesNoOtherFile() throws IOException {
    assertThat(Run.typing("redo\n", "play trail --save %s", save).ok())
        .doesNotContain("Place the 1")
        .contains(" .  7 14");
    assertThat(Files.readString(save)).endsWith("seed 7 medium\nplace 6 2 4\nplace 7 1 4\nend\n");
    assertThat(folder.toFile().list()).containsExactly("my game.txt");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--seed 8",
        "--difficulty hard",
        "--size 6",
        "--start 1,1",
        "--board 4x4mE:G1cBdBdBdG"
      })
  void anOptionThatDisagreesIsRefused(String option) throws IOException {
    String before = Files.readString(save);
    assertThat(Run.typing("redo\n", "play trail --save %s " + option, save).refusal())
        .contains(option.split(" ", -1)[0], "disagrees");
    assertThat(save).hasContent(before);
  }

  @ParameterizedTest
  @CsvSource({
    "end, '', cut short",
    "game 2, game 4, newer",
    "place 7 1 4, place 7 4 4, illegal",
    "(?s).+, Dear diary, no saved game"
  })
  void aDamagedOrForeignFileIsRefusedAndUntouched(String pattern, String replacement, String cause)
      throws IOException {
    String damaged = Files.readString(save).replaceFirst(pattern, replacement);
    Files.writeString(save, damaged);
    assertThat(Run.typing("0635\n", TRAIL, save).refusal()).contains("my game.txt", cause);
    assertThat(Run.typing("save " + save + "\n", "play trail --seed 7 --start random").ok())
        .contains("Cannot save");
    assertThat(save).hasContent(damaged);
  }

  @Test
  void boardNeverWritesToItsSavedGame() throws IOException {
    String before = Files.readString(save);
    assertThat(Run.typing("redo\nsave " + save + "\n", "play trail --board %s", save).ok())
        .contains("never written to");
    assertThat(Run.of("convert %s --output %s", save, save).refusal())
        .contains("moves would be lost");
    assertThat(save).hasContent(before);
  }

  @Test
  void aFailedSaveSaysSoAndTheGameGoesOn() {
    Run run = Run.typing("0635\n", TRAIL, folder.resolve("missing/game"));
    assertThat(run.err()).contains("no such file or folder", "goes on");
    assertThat(run.ok()).contains("1  6  3");
  }

  @Test
  void saveAtAPromptKeepsEveryLaterMoveAndAFinishedGameIsShown() {
    Path file = folder.resolve("sudoku");
    Run.typing("save " + file + "\n3 0 0 -1 -1 -1 -1\n", "play sudoku --board " + Run.DEAL).ok();
    assertThat(Run.of("verify %s", file).ok()).contains("lost");
    assertThat(Run.of("play sudoku --save %s", file).ok())
        .containsSubsequence("You lose!!", "|  3|", "start a new one");
    assertThat(Run.of(TRAIL, file).refusal()).contains("holds Micro Sudoku");
  }
}
