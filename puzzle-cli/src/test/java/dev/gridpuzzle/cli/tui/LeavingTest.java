package dev.gridpuzzle.cli.tui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.Run;
import dev.gridpuzzle.cli.play.Autosave;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing is lost by quitting, by pasting, or by going on to the next puzzle. */
class LeavingTest {
  private static final TrailGenerator SMALL =
      TrailGenerator.standard().withSize(4).withDifficulty(Difficulty.HARD);
  private static final SavedGame<TrailState, TrailMove> START = SavedGame.ofTrail(SMALL, 3);
  private static final String MOVE = "hhhhhhhh ";
  private static final String WIN = MOVE.repeat(15);
  private static final String QUESTION = "Your last moves are not saved.";

  @TempDir Path folder;
  private Series series = series(START, null);

  private static Series series(SavedGame<TrailState, TrailMove> game, Path file) {
    Autosave autosave = new Autosave(file == null ? null : file.toString(), null);
    return new Series(
        new TrailScreen(new Sitting<>(Session.ofTrail(game), autosave, false)), Runnable::run);
  }

  private String play(String keys) throws IOException {
    return new VirtualScreen().play(series, keys);
  }

  private boolean closes(String keys) {
    keys.chars()
        .forEach(c -> series.handle(c == '\r' ? Input.Key.ENTER : new Input.Typed((char) c)));
    return series.isClosed();
  }

  private static String pasted(String text) {
    return "\u001B[200~" + text + "\u001B[201~";
  }

  @ParameterizedTest
  @ValueSource(strings = {"hhhh q", "fq", "hhhh qq", "hhhh \u0004"})
  void asksBeforeMovesOrMarksAreLost(String keys) throws IOException {
    assertThat(play(keys)).contains(QUESTION);
  }

  @ParameterizedTest
  @CsvSource({"q, true", "hcq, true", "hhhh qy, true", "hhhh qn, false", "hhhh qny, false"})
  void quitsOnlyWithNothingToLoseOrAYes(String keys, boolean closed) {
    assertThat(closes(keys)).isEqualTo(closed);
  }

  @Test
  void savingAtTheQuestionQuitsOnlyIfItWorked() {
    assertThat(closes(MOVE + "qs" + folder.resolve("missing/game") + "\r")).isFalse();
    assertThat(closes("qs" + folder.resolve("game") + "\r")).isTrue();
    assertThat(folder.resolve("game")).content().contains("place");
  }

  @Test
  void asksNothingOfASavedGameUnlessTheSaveFailed() throws IOException {
    series = series(START, folder.resolve("game"));
    assertThat(closes(MOVE + "q")).isTrue();
    series = series(START, folder.resolve("missing/game"));
    assertThat(play(WIN + "n")).contains(QUESTION, "Seed 3");
  }

  @Test
  void aPasteIsNoCommandButCanNameASave() throws IOException {
    Path file = folder.resolve("game");
    assertThat(play(pasted("some hints\rquit 5") + "s" + pasted(file + "\rmore") + "\r"))
        .contains("Saved to");
    assertThat(file).hasContent(START.text());
  }

  @Test
  void theNextPuzzleHasTheSameOptionsAndAFileOfItsOwn() throws IOException {
    series = series(START.withNotation(Notation.LETTERS), folder.resolve("game.txt"));
    assertThat(closes("n" + WIN + "n" + MOVE)).isFalse();
    assertThat(Run.of("verify %s", folder.resolve("game.txt")).ok()).contains("solved");
    SavedGame<TrailState, TrailMove> next =
        SavedGame.parseTrail(Files.readString(folder.resolve("game-2.txt")));
    assertThat(next.history().start().puzzle()).isEqualTo(SMALL.generate(4).puzzle());
    assertThat(next.history().moves()).hasSize(1);
    assertThat(next.options()).isEqualTo(START.options());
    assertThat(next.notation()).isEqualTo(Notation.LETTERS);
  }

  @Test
  void aLoadedBoardIsFollowedByOneOfItsSize() throws IOException {
    series = series(SavedGame.of(SMALL.generate(3).puzzle()), null);
    assertThat(play(WIN + "n")).contains("Trail  Seed ", "c4").doesNotContain("c5", "You win");
  }

  @ParameterizedTest
  @ValueSource(strings = {"variant=hex size=5 level=2", "variant=hidoku size=5x4 holes=2 level=1"})
  void anyBoardIsFollowedByOneOfItsKind(String options) throws IOException {
    TrailGenerator generator = TrailGenerator.parse(options);
    series = series(SavedGame.ofTrail(generator, 1), null);
    closes(WIN + "n");
    assertThat(series.current().sitting.game()).isEqualTo(SavedGame.ofTrail(generator, 2));

    TrailPuzzle loaded = generator.generate(1).puzzle();
    series = series(SavedGame.of(loaded), null);
    closes(WIN + "n");
    TrailGenerator next = TrailGenerator.parse(series.current().sitting.game().options().get());
    assertThat(next.variant()).isEqualTo(loaded.variant());
    assertThat(next.grid().cells()).isEqualTo(loaded.givens().cells());
    assertThat(next.options()).endsWith(options.substring(options.indexOf("level")));
  }

  @Test
  void aSlowSearchIsShownAndCanBeLeft() throws IOException {
    List<Runnable> waiting = new ArrayList<>();
    series = new Series(series.current(), waiting::add);
    assertThat(play(WIN + "nn")).contains("Making the next puzzle...", "Seed 3");
    assertThat(waiting).hasSize(1);

    series = new Series(series(START, null).current(), waiting::add);
    assertThat(closes(WIN + "n")).isFalse();
    waiting.get(1).run();
    assertThat(series.catchUp()).isTrue();
    assertThat(play("")).contains("Seed 4");

    series = new Series(series(START, null).current(), waiting::add);
    assertThat(closes(WIN + "nq")).isTrue();
  }

  @Test
  void aFailedSearchLeavesTheFinishedGame() throws IOException {
    String tiny = SavedGame.ofTrail(TrailGenerator.parse("variant=hex size=3 level=1"), 1).text();
    String tooHard = tiny.replace("size=3 level=1", "size=3 level=10");
    series = series(SavedGame.parseAnyTrail(tooHard), null);
    assertThat(play(WIN + "n")).contains("You win!!", "No puzzle of this kind", "n next puzzle");
  }

  @Test
  void aLostDealOffersTheNext() throws IOException {
    SudokuGenerator hard = SudokuGenerator.standard().withDifficulty(Difficulty.HARD);
    Sitting<SudokuState, SudokuMove> sitting =
        new Sitting<>(
            Session.ofSudoku(SavedGame.ofSudoku(hard, 3)), new Autosave(null, null), false);
    assertThat(
            new VirtualScreen()
                .play(new Series(new SudokuScreen(sitting), Runnable::run), "ppypypy"))
        .contains("n next puzzle");
    assertThat(new VirtualScreen().play(new Series(new SudokuScreen(sitting), Runnable::run), "n"))
        .contains("Seed 4, hard", "Round 0");
  }
}
