package dev.gridpuzzle.format;

import static dev.gridpuzzle.testing.Fixtures.place;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.verify.Verifier;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    "game 1, game 4, newer release",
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

  @Test
  void opensAVersion2Trail() throws IOException {
    String text = Fixtures.resource("saves/trail-2.txt");
    SavedGame<TrailState, TrailMove> game = SavedGame.parseTrail(text);

    assertThat(game.history().moves()).containsExactly(place(6, 2, 4));
    assertThat(game.notes()).isEqualTo(Map.of("empty", "", "player.name", "Zoë #1\nagain"));
    assertThat(game.comments()).containsExactly("# my-game: level 12, two stars");
    assertThat(game.millisPlayed()).isEqualTo(83_500);
    assertThat(game.hintsUsed()).isEqualTo(2);
    assertThat(TrailGenerator.parse(game.options().orElseThrow()))
        .isEqualTo(TrailGenerator.standard().withStartCell(new Cell(2, 3)));
    assertThat(game.timeline().undo().marks().at(new Cell(2, 0))).containsExactly(6);
    assertThat(game.timeline().undo().undo().marks()).isEqualTo(PencilMarks.none());
    assertThat(game.timeline().redo().marks().at(new Cell(0, 3))).containsExactly(8);
    assertThat(game.text()).isEqualTo(text);
  }

  @Test
  void opensAVersion2TrailOfALevel() throws IOException {
    SavedGame<TrailState, TrailMove> game =
        SavedGame.parseTrail(Fixtures.resource("saves/trail-2-level.txt"));

    assertThat(game.level()).hasValue(2);
    assertThat(game)
        .isEqualTo(SavedGame.ofTrail(TrailGenerator.standard().withSize(4).withLevel(2), 7));
  }

  @Test
  void opensAVersion2Sudoku() throws IOException {
    String text = Fixtures.resource("saves/sudoku-2.txt");
    SavedGame<SudokuState, SudokuMove> game = SavedGame.parseSudoku(text);

    assertThat(game.history().state().board()).isEqualTo(Fixtures.board("4 . . / . . . / . . ."));
    assertThat(SudokuGenerator.parse(game.options().orElseThrow()).generate(0).puzzle())
        .isEqualTo(game.history().start().puzzle());
    assertThat(game.text()).isEqualTo(text);
  }

  @Test
  void theStrictParserForgivesWhatEditorsDo() throws IOException {
    String text = Fixtures.resource("saves/trail-1.txt");
    for (String edited :
        List.of(
            "\uFEFF" + text.replace("\n", "\r\n"),
            text.replace('\n', '\r').strip(),
            text.toUpperCase(Locale.ROOT).indent(4),
            text.replace(' ', '\u00A0').replace("\n", "\n\n"),
            text.replace(' ', ';').replace("place;6", "\"place\";6.0"),
            "```text\n" + text.replace("letters", "letters\n-----") + "```\n")) {
      assertThat(SavedGame.parseTrail(edited)).as(edited).isEqualTo(SavedGame.parseTrail(text));
    }
  }

  @Test
  void everyCommentIsKeptWhereverItStood() throws IOException {
    String text = Fixtures.resource("saves/trail-1.txt").replace("letters", "letters // “why”");
    SavedGame<TrailState, TrailMove> game =
        SavedGame.parseTrail("Monday's game\n#a=1\n" + text + "# last");

    assertThat(SavedGame.parseTrail(game.withHistory(game.history().redo()).text()).comments())
        .containsExactly("# Monday's game", "#a=1", "// “why”", "# last");
  }

  @ParameterizedTest
  @ValueSource(strings = {Fixtures.ID, Fixtures.PICTURE, "sudoku:12", "gridpuzzle saved game 1"})
  void aBoardBesideTheSaveIsRefused(String board) throws IOException {
    String text = Fixtures.resource("saves/trail-1.txt");

    assertThatThrownBy(() -> SavedGame.parseTrail(text + board))
        .hasMessageContaining("second board");
    assertThatThrownBy(() -> SavedGame.parseTrail(board + "\n" + text))
        .isInstanceOf(PuzzleFormatException.class);
  }

  @ParameterizedTest
  @CsvSource({
    "game 2, game 1, a number from 0 up",
    "time 83500, time -1, from 0 to",
    "hints 2, hints 2147483648, from 0 to",
    "note empty, note player.name x, no other note",
    "u00eb, u00g0, hexadecimal",
    "/ 0 3 8, / 0 5 8, numbers of this game",
    "pencil / 0 3 8, pencil 0 3 8, a / before"
  })
  void aDamagedVersion2IsRefusedByName(String good, String bad, String cause) throws IOException {
    String text = Fixtures.resource("saves/trail-2.txt").replace(good, bad);

    assertThatThrownBy(() -> SavedGame.parseTrail(text))
        .isInstanceOf(PuzzleFormatException.class)
        .hasMessageContaining(cause);
  }

  @Property(seed = "21", tries = 300)
  void anyNoteComesBackExactly(@ForAll String value) {
    String awkward = " //" + value + "\\u0041 # end\n\uD800 ";
    SavedGame<SudokuState, SudokuMove> game =
        SavedGame.of(Fixtures.DEAL).withNote("Key", awkward).withNote("key", value);

    assertThat(game.text()).isASCII();
    assertThat(SavedGame.parseSudoku(game.text()).notes())
        .isEqualTo(Map.of("Key", awkward, "key", value));
    assertThat(PuzzleReader.parse(game.text())).isEqualTo(new Content.SavedSudoku(game));
  }

  @Test
  void anIdIsParsedStrictly() {
    assertThat(TrailFormat.parseId(" " + Fixtures.ID + "\n")).isEqualTo(Fixtures.TRAIL);
    assertThat(SudokuFormat.parseId("sudoku:334243241131132422324224")).isEqualTo(Fixtures.DEAL);
    for (String text :
        List.of(
            "",
            "5",
            "5x",
            "5x5",
            "x5mE:",
            Fixtures.PICTURE,
            "Title\n" + Fixtures.ID,
            "3 3 4 2",
            "sudoku:",
            "sudoku:1 2")) {
      assertThatThrownBy(() -> TrailFormat.parseId(text))
          .as(text)
          .isInstanceOf(PuzzleFormatException.class);
      assertThatThrownBy(() -> SudokuFormat.parseId(text))
          .as(text)
          .isInstanceOf(PuzzleFormatException.class);
    }
  }

  @Test
  void aWinCountsOnlyOnThePuzzleThatWasGiven() {
    Generated<TrailPuzzle> easy =
        TrailGenerator.standard().withSize(4).withDifficulty(Difficulty.EASY).generate(1);
    SavedGame<TrailState, TrailMove> game = SavedGame.ofTrail(easy);
    assertThat(Verifier.isWin(game.text(), easy.puzzle())).isFalse();
    for (TrailMove move : TrailSolver.solve(game.history().state()).orElseThrow()) {
      game = game.play(move).orElseThrow();
    }
    String boast = game.text().replace("seed 1 easy", "seed 7 medium");

    assertThat(Verifier.isWin(boast, easy.puzzle())).isTrue();
    assertThat(Verifier.isWin(boast, TrailGenerator.standard().generate(7).puzzle())).isFalse();
    assertThat(Verifier.isWin(boast.replace("end", "undo 1\nend"), easy.puzzle())).isFalse();
    assertThat(Verifier.isWin(boast, Fixtures.DEAL)).isFalse();
    assertThat(Verifier.isWin("junk", easy.puzzle())).isFalse();
  }

  @Test
  void everyLevelThatCanBeWrittenCanBeRead() {
    Generated<TrailPuzzle> made = TrailGenerator.standard().generate(7);
    for (int level = 1; level <= 10; level++) {
      assertThat(SavedGame.parseTrail(SavedGame.ofTrail(made.withLevel(level)).text()).level())
          .hasValue(level);
    }
    for (int level : new int[] {-1, 0, 11}) {
      assertThatIllegalArgumentException().isThrownBy(() -> made.withLevel(level));
    }
    String levelZero = SavedGame.ofTrail(made.withLevel(1)).text().replace("level 1", "level 0");
    assertThat(SavedGame.parseTrail(levelZero).label()).contains("Seed 7, medium");
  }
}
