package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.cli.console.SudokuDialogue;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.play.Autosave;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.cli.tui.FullScreen;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuSolver;
import dev.gridpuzzle.sudoku.SudokuState;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Fill a 3x3 board with 1 to 4 from numbers offered two at a time.",
    footer = {
      "  puzzle play sudoku --board gameBoard.txt",
      "  puzzle play sudoku --difficulty hard --save game.txt",
      "  puzzle play sudoku --tui"
    })
final class PlaySudoku extends PlayGame<SudokuState, SudokuMove> {
  @Mixin final FormOption as = new FormOption();

  @Override
  FormOption as() {
    return as;
  }

  @Override
  SavedGame<SudokuState, SudokuMove> gameOf(Content content, String name, Streams streams) {
    if (content instanceof Content.SavedSudoku saved) {
      return saved.game();
    }
    if (content instanceof Content.Sudoku deal) {
      return SavedGame.of(deal.puzzle());
    }
    throw new Failure(
        content.kind() == PuzzleKind.TRAIL
            ? name + " holds a trail. Play it with: puzzle play trail"
            : name + " holds a 3x3 board, but no deal to offer numbers from.");
  }

  @Override
  Optional<Difficulty> gradeOf(SudokuState start) {
    return SudokuSolver.analyze(start.puzzle()).difficulty();
  }

  @Override
  void play(
      Streams streams, Autosave autosave, Optional<SavedGame<SudokuState, SudokuMove>> loaded) {
    Sitting<SudokuState, SudokuMove> sitting =
        begin(streams, autosave, Session.ofSudoku(loaded.orElseGet(() -> deal(streams))));
    if (tui && !sitting.isOver()) {
      FullScreen.playSudoku(streams, sitting);
    } else {
      new SudokuDialogue(streams, sitting).play();
    }
  }

  private SavedGame<SudokuState, SudokuMove> deal(Streams streams) {
    SavedGame<SudokuState, SudokuMove> game =
        SavedGame.ofSudoku(seeds.sudokuGenerator(), seeds.givenOrDrawn());
    streams.note(game.label().orElseThrow() + ".");
    return game;
  }
}
