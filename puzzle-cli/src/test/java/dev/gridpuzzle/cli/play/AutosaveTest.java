package dev.gridpuzzle.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AutosaveTest {
  private static final SavedGame<TrailState, TrailMove> START =
      SavedGame.ofTrail(TrailGenerator.standard(), 7);
  private static final SavedGame<TrailState, TrailMove> SIX = after(6, 2, 4);
  private static final SavedGame<TrailState, TrailMove> SEVEN = after(7, 1, 4);

  @TempDir Path folder;

  private static SavedGame<TrailState, TrailMove> after(int number, int row, int column) {
    return START.play(new TrailMove.Place(number, new Cell(row, column))).orElseThrow();
  }

  private static Autosave opened(Path file) {
    Autosave autosave = new Autosave(file.toString(), null);
    autosave.begin(START);
    assertThat(autosave.takeProblem()).isEmpty();
    return autosave;
  }

  @Test
  void theSecondGameOnAFileIsToldAndCanSaveElsewhere() {
    Path file = folder.resolve("game");
    Autosave first = opened(file);
    Autosave second = opened(file);
    first.keep(SIX);
    second.keep(SEVEN);
    assertThat(first.takeProblem()).isEmpty();
    assertThat(second.takeProblem().orElseThrow()).contains("has changed it", "another name");
    assertThat(second.switchTo(file.toString(), SEVEN)).startsWith("Cannot save");
    assertThat(file).hasContent(SIX.text());
    assertThat(second.switchTo(folder.resolve("other").toString(), SEVEN)).startsWith("Saved");
  }

  @Test
  void ofTwoMovesAtOnceOneIsKeptAndTheOtherRefused() throws Exception {
    for (int round = 0; round < 40; round++) {
      Path file = folder.resolve("game" + round);
      Autosave first = opened(file);
      Autosave second = opened(file);
      CompletableFuture<Void> other = CompletableFuture.runAsync(() -> second.keep(SEVEN));
      first.keep(SIX);
      other.get();
      boolean firstKept = first.takeProblem().isEmpty();
      assertThat(second.takeProblem().isEmpty()).isNotEqualTo(firstKept);
      assertThat(file).hasContent((firstKept ? SIX : SEVEN).text());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "game.txt, game-2.txt",
    "game-2.txt, game-3.txt",
    "game, game-2",
    ".game, .game-2",
    "my.games/day-2026-01, my.games/day-2026-01-2",
    "taken.txt, taken-3.txt"
  })
  void theNextPuzzleGetsTheNextFreeName(String name, String next) throws IOException {
    Files.createFile(folder.resolve("taken-2.txt"));
    assertThat(new Autosave(folder + "/" + name, null).forNextPuzzle().file())
        .contains(folder + "/" + next);
  }
}
