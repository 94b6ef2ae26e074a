package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.cli.io.DealWarnings;
import dev.gridpuzzle.cli.play.NextPuzzle;
import dev.gridpuzzle.cli.play.Signs;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.play.Ending;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuOffer;
import dev.gridpuzzle.sudoku.SudokuState;
import java.util.List;
import java.util.Optional;

/** Micro Sudoku, full screen. There is no undo, check or solution: they would reveal offers. */
final class SudokuScreen extends GameScreen<SudokuState, SudokuMove> {
  private static final int CELL_WIDTH = 7;
  private static final int BUTTON_ROW = 4;
  private static final int BUTTON_WIDTH = 8;

  private boolean justPassed;

  SudokuScreen(Sitting<SudokuState, SudokuMove> sitting) {
    // This screen hides standard error, so the warning about the deal is repeated here.
    super(
        sitting,
        new GridLayout(sitting.state().board(), false, CELL_WIDTH, 0),
        new Cell(0, 0),
        DealWarnings.oddLength(sitting.state().puzzle()).stream().toList());
  }

  @Override
  Optional<GameScreen<?, ?>> nextPuzzle(int skipped) {
    return Optional.of(new SudokuScreen(sitting.followedBy(NextPuzzle.ofSudoku(sitting.game()))));
  }

  @Override
  String boardAsText() {
    return SudokuFormat.board(sitting.state().board());
  }

  @Override
  String title() {
    return "Micro Sudoku";
  }

  @Override
  List<String> legend() {
    return List.of(
        "Arrows or click: choose a cell   1-4 or click an offer: place it   p pass",
        "h hint  m marks  f fill marks  x clear marks  s save  ? rules  q quit");
  }

  @Override
  List<String> help() {
    return List.of(
        "Fill the board with 1 to 4. A number may not sit directly beside or above the same number.",
        "",
        "Each round, place one of the two numbers or pass. The fourth pass loses.");
  }

  @Override
  int drawGame(Canvas canvas, int panelX) {
    SudokuState state = sitting.state();
    board.draw(canvas, this::face);
    if (sitting.isOver()) {
      canvas.write(panelX, 2, sitting.result(), Ink.STRONG);
      Ending ending = sitting.session().ending().orElseThrow();
      canvas.write(panelX, 3, ending == Ending.WON ? "" : ending.in(Language.english()), Ink.PLAIN);
      return BUTTON_ROW + 1;
    }
    canvas.write(
        panelX, 2, "Round " + state.round() + "   Passes left: " + state.passesLeft(), Ink.PLAIN);
    SudokuOffer offer = state.offer().orElseThrow();
    List<String> buttons =
        List.of("[  " + offer.first() + " ]", "[  " + offer.second() + " ]", "[Pass]");
    for (int i = 0; i < buttons.size(); i++) {
      canvas.write(panelX + i * BUTTON_WIDTH, BUTTON_ROW, buttons.get(i), Ink.STRONG);
    }
    if (state.passesLeft() == 0) {
      canvas.write(panelX + 3 * BUTTON_WIDTH, BUTTON_ROW, "One more loses.", Ink.ALERT);
    }
    return BUTTON_ROW + 2;
  }

  private Face face(Cell cell) {
    Look look = sitting.session().look(cell);
    String text = look.role() == Look.Role.EMPTY ? "" : Signs.around(look, notation);
    return Face.of(cell, look, text, notation);
  }

  @Override
  void act(Input input) {
    char typed = input.character();
    justPassed &= typed == 'p' || (input instanceof Input.Click click && click.y() == BUTTON_ROW);
    if (input instanceof Input.Click click) {
      click(click);
    } else if (typed >= '0' && typed <= '9') {
      enter(typed - '0');
    } else if (typed == 'p') {
      pass();
    } else {
      actOnCommonKey(input);
    }
  }

  private void click(Input.Click click) {
    board.click(click);
    int across = click.x() - board.right() - 1;
    if (click.y() == BUTTON_ROW && across >= 0 && across % BUTTON_WIDTH < BUTTON_WIDTH - 2) {
      SudokuOffer offer = sitting.state().offer().orElseThrow();
      switch (across / BUTTON_WIDTH) {
        case 0 -> enter(offer.first());
        case 1 -> enter(offer.second());
        case 2 -> pass();
        default -> {}
      }
      justPassed &= across / BUTTON_WIDTH == 2;
    }
  }

  /** A terminal cannot tell a held key or a double click from two passes, so the second asks. */
  private void pass() {
    Runnable pass = () -> perform(session -> session.play(new SudokuMove.Pass()));
    if (justPassed) {
      confirm("Pass again?", pass);
    } else {
      pass.run();
    }
    justPassed = true;
  }
}
