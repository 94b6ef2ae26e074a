package dev.gridpuzzle.format;

import static dev.gridpuzzle.testing.Fixtures.place;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files under saves/ stand for what users have kept. They are never rewritten. */
class SavedGameTest {
  @Test
  void opensAVersion1Trail() throws IOException {
    SavedGame<TrailState, TrailMove> game =
        SavedGame.parseTrail(Fixtures.resource("saves/trail-1.txt"));
    assertThat(game.history().moves())
        .containsExactly(place(6, 2, 4), place(14, 1, 1), new TrailMove.Erase(14), place(7, 1, 4));
    assertThat(game.history().undoneMoves()).containsExactly(place(8, 0, 3));
    assertThat(game.history().start().puzzle())
        .isEqualTo(TrailGenerator.standard().generate(7).puzzle());
    assertThat(game.marks().at(new Cell(1, 0))).containsExactly(11, 14);
    assertThat(game.notation()).isEqualTo(Notation.LETTERS);
    assertThat(game.seed()).hasValue(7);
    assertThat(game.difficulty()).contains(Difficulty.MEDIUM);
    assertThat(game.text())
        .isEqualTo(Fixtures.resource("saves/trail-1.txt").replace("game 1", "game 2"));
  }

  @Test
  void opensAVersion1Sudoku() throws IOException {
    SavedGame<SudokuState, SudokuMove> game =
        SavedGame.parseSudoku(Fixtures.resource("saves/sudoku-1.txt"));
    SudokuState state = game.history().state();
    assertThat(state.puzzle()).isEqualTo(Fixtures.DEAL);
    assertThat(state.board()).isEqualTo(Fixtures.board("3 . . / 4 . . / . . ."));
    assertThat(state.passesLeft()).isEqualTo(2);
    assertThat(game.marks().at(new Cell(2, 2))).containsExactly(1, 2);
    assertThat(game.seed()).isEmpty();
  }

  @Test
  void aSaveCutAnywhereIsRefused() throws IOException {
    String text = Fixtures.resource("saves/trail-1.txt").strip();
    for (int length = 0; length < text.length(); length++) {
      String cut = text.substring(0, length);
      assertThatThrownBy(() -> PuzzleReader.parse(cut))
          .as(cut)
          .isInstanceOf(PuzzleFormatException.class);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "game 1, game 3, newer release",
    "game 1, game 1 of 3, the version",
    "undo 1, undo 6, at most the count",
    "erase 14, jump 14, jump",
    "11 14, 11 26, numbers of this game",
    "place 7 1 4, place 7 4 4, 'Move 4, on line 8: 7 must touch 6'"
  })
  void aDamagedSaveIsRefusedByName(String good, String bad, String cause) throws IOException {
    String text = Fixtures.resource("saves/trail-1.txt").replace(good, bad);
    assertThatThrownBy(() -> SavedGame.parseTrail(text))
        .isInstanceOf(PuzzleFormatException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void takesOnlyWhatBelongsToItsPuzzle() {
    SavedGame<SudokuState, SudokuMove> game = SavedGame.of(Fixtures.DEAL);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.withHistory(History.of(SudokuState.of(Fixtures.deal("11")))));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.withMarks(PencilMarks.none().toggle(new Cell(3, 0), 1)));
  }
}
