package dev.gridpuzzle.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridpuzzle.testing.Fixtures;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Damage that release 1.0.0 forgives in a saved game is forgiven by both readers. */
class DamagedSaveTest {
  private static final String HEADER = "gridpuzzle saved game 1";

  private static String sudoku(String part, String damaged) throws IOException {
    String text = Fixtures.resource("saves/sudoku-1.txt");
    assertThat(text).contains(part);
    return text.replace(part, damaged);
  }

  private static void assertOpens(String part, String damaged) throws IOException {
    var whole = SavedGame.parseSudoku(sudoku(part, part));
    String text = sudoku(part, damaged);
    assertThat(SavedGame.parseSudoku(text).timeline()).isEqualTo(whole.timeline());
    assertThat(((Content.SavedSudoku) PuzzleReader.parse(text)).game().timeline())
        .isEqualTo(whole.timeline());
  }

  private static void assertRefused(String text, String reason) {
    assertThatThrownBy(() -> SavedGame.parseSudoku(text))
        .isInstanceOf(PuzzleFormatException.class)
        .hasMessageContaining(reason);
    assertThatThrownBy(() -> PuzzleReader.parse(text))
        .isInstanceOf(PuzzleFormatException.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "gridpuzzle saved/game 1",
        "gridpuzzle.saved game 1",
        "GridPuzzle-Saved-Game 1",
        "gridpuzzleésaved game 1",
        "gridpuzzle{saved game 1",
        "- gridpuzzle saved-game 1",
        "gridpuzzle - saved-game 1",
        "gridpuzzle-saved-game version 1",
        "gridpuzzle saved games 1",
        "```gridpuzzle saved game 1"
      })
  void anySignsMayStandAmongTheWordsOfTheHeader(String header) throws IOException {
    assertOpens(HEADER, header);
  }

  @Test
  void aTrailOpensUnderADamagedHeader() throws IOException {
    String text = Fixtures.resource("saves/trail-1.txt");
    assertThat(SavedGame.parseTrail(text.replace("saved game", "saved/game")))
        .isEqualTo(SavedGame.parseTrail(text));
  }

  @Test
  void aDamagedHeaderStillNeedsAKnownVersion() throws IOException {
    assertRefused(sudoku(HEADER, "gridpuzzle saved/game 4"), "a newer release wrote it");
    assertRefused(sudoku(HEADER, "gridpuzzle saved/game"), "the version of the saved game");
    assertRefused(sudoku(HEADER, "gridpuzzle saved/game 1 1 1"), "the version of the saved game");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sudoku3:", "SUDOKUS:", "sudoku :", "sudoku deal: ", "sudoku-4 :"})
  void anythingMayStandBeforeTheColonOfADeal(String prefix) throws IOException {
    assertOpens("sudoku:", prefix);
  }

  @Test
  void aDealStillNeedsItsNameItsColonAndItsNumbers() throws IOException {
    assertRefused(sudoku("sudoku:", "sudok3:"), "an id that starts with sudoku:");
    assertRefused(sudoku("sudoku:", "sudoku"), "an id that starts with sudoku:");
    assertRefused(sudoku("sudoku:3", "sudoku3:5"), "Line 2, column 16: Found \"5\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Enter move:", "  Passes left: 3", "Round 2", "c0 c1 c2", "c1 c2 c3 c4"})
  void linesOfTheScreenMayStandAmongTheMoves(String line) throws IOException {
    assertOpens("pass\n", "pass\n" + line + "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Example:Monday", "Sudoku:Monday"})
  void aTitleMayHoldAColon(String title) throws IOException {
    assertOpens(HEADER, title + "\n" + HEADER);
  }
}
