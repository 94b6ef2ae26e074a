package dev.gridpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No command takes moves, marks or notes out of a saved game unless the player does. */
class KeepingSavesTest {
  private static final String TRAIL = "play trail --seed 7 --start random";

  @TempDir Path folder;
  private Path save;

  @BeforeEach
  void playTwoMoves() {
    save = folder.resolve("game.txt");
    Run.typing("0635\n0725\n", TRAIL + " --save %s", save).ok();
  }

  private String playAnewAndSave(String moves) {
    return Run.typing(moves.replace(' ', '\n') + "\nsave " + save + "\n", TRAIL).ok();
  }

  private String edit(String from, String to) throws IOException {
    Files.writeString(save, Files.readString(save).replace(from, to));
    return Files.readString(save);
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "0635", "0725 0635", "0635 0745 0000"})
  void saveRefusesAFileWithOtherMoves(String moves) throws IOException {
    String before = Files.readString(save);
    assertThat(playAnewAndSave(moves)).contains("Cannot save", "--save " + save, "delete the file");
    assertThat(save).hasContent(before);
  }

  @ParameterizedTest
  @CsvSource({
    "end, marks 0 0 15/end",
    "end, pencil / 0 0 15/undo 1/end",
    "options, note a b/options"
  })
  void saveRefusesAFileWithOtherMarksOrNotes(String from, String to) throws IOException {
    String before = edit(from, to.replaceAll("(?<! )/", "\n"));
    assertThat(playAnewAndSave("0635 0725 0814")).contains("other moves, marks or notes");
    assertThat(save).hasContent(before);
  }

  @Test
  void saveReplacesAnEarlierStageOfTheSameGame() {
    assertThat(playAnewAndSave("0635 0725 0814")).contains("Saved to");
    assertThat(save).content().contains("place 8 0 3");
  }

  @Test
  void resumingAndQuittingWritesNothing() throws IOException {
    String before = edit("end", "# Mine\nend");
    Run.typing("quit\n", "play trail --save %s", save).ok();
    assertThat(save).hasContent(before);
  }

  @Test
  void aTypedUndoThatFindsNoMoveLeavesTheMarks() throws IOException {
    String before = edit("place 6 2 4\nplace 7 1 4\n", "pencil / 0 0 15\nmarks 0 0 15\n");
    assertThat(Run.typing("u\n", "play trail --save %s", save).ok())
        .contains("no move to take back");
    assertThat(save).hasContent(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"convert", "convert " + Run.DEAL, "generate trail", "generate sudoku"})
  void outputNeverReplacesASave(String command) throws IOException {
    String before = Files.readString(save);
    assertThat(Run.typing(before, command + " --output %s", save).refusal())
        .contains("holds a saved game");
    assertThat(save).hasContent(before);
    assertThat(folder.toFile().list()).containsExactly("game.txt");
  }

  @Test
  void outputKeepsASaveThatIsDamagedNewerOrInAnotherEncoding() throws IOException {
    String text = Files.readString(save);
    for (byte[] bytes :
        List.of(
            text.replace("end", "").getBytes(UTF_8),
            text.replace("game 2", "game 99").getBytes(UTF_8),
            ("\uFEFF" + text).getBytes(UTF_8),
            (Run.DEAL + "\n\n" + text).getBytes(UTF_8),
            text.getBytes(UTF_16))) {
      Files.write(save, bytes);
      assertThat(Run.of("generate trail --output %s", save).refusal()).contains("saved game");
      assertThat(save).hasBinaryContent(bytes);
    }
  }

  @Test
  void outputStillReplacesAnyOtherFile() throws IOException {
    Files.writeString(save, "Notes on the gridpuzzle saved game format\n");
    Run.of("convert " + Run.DEAL + " --format line --output %s", save).ok();
    assertThat(save).hasContent(Run.DEAL);
  }
}
