package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.cli.io.BoardSource;
import dev.gridpuzzle.cli.play.Advice;
import dev.gridpuzzle.cli.play.Session;
import dev.gridpuzzle.sudoku.SudokuAdvisor;
import dev.gridpuzzle.sudoku.SudokuHint;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuOffer;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Micro Sudoku, full screen. There is no undo, check or solution: they would reveal offers. */
final class SudokuScreen extends GameScreen<SudokuState, SudokuMove> {
  private static final int BUTTON_ROW = 4;
  private static final int BUTTON_WIDTH = 8;

  SudokuScreen(Session<SudokuState, SudokuMove> session) {
    // The warning on standard error is hidden behind this screen.
    super(
        session,
        new GridLayout(SudokuPuzzle.SIZE, false),
        BoardSource.oddLength(session.state().puzzle()).stream().toList());
  }

  @Override
  String title() {
    return "Micro Sudoku";
  }

  @Override
  List<String> legend() {
    return List.of(
        "Arrows or click: choose a cell   1-4 or click an offer: place it   p pass",
        "h hint   m pencil marks   x clear marks   s save   ? rules   q quit");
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
    SudokuState state = session.state();
    layout.drawFrame(canvas, 0);
    for (Cell cell : state.board().cells()) {
      int number = state.board().numberAt(cell);
      boolean last =
          session.history().lastMove().equals(Optional.of(new SudokuMove.Place(number, cell)));
      String face =
          number == Board.EMPTY ? "" : last ? ">" + number + "<" : Integer.toString(number);
      drawCell(canvas, cell, face, Ink.OWN);
    }
    if (session.isOver()) {
      canvas.write(
          panelX, 2, state.status() == Status.WON ? "You win!!" : "You lose!!", Ink.STRONG);
      canvas.write(panelX + 12, 2, "Press q to leave.", Ink.PLAIN);
      return BUTTON_ROW;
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

  @Override
  void act(Input input) {
    char typed = input instanceof Input.Typed key ? key.character() : 0;
    if (session.isOver()) {
      actOnCommonKey(input);
    } else if (input instanceof Input.Click click) {
      click(click);
    } else if (typed >= '0' && typed <= '9') {
      enter(typed - '0');
    } else if (typed == 'p') {
      move(new SudokuMove.Pass());
    } else if (typed == 'u') {
      alert("There is no undo: it would reveal the coming offers.");
    } else if (typed == 'h') {
      hint();
    } else if (typed == 'x' || input == Input.Key.ERASE) {
      clearMarks();
    } else {
      actOnCommonKey(input);
    }
  }

  private void click(Input.Click click) {
    layout.cellAt(click).ifPresent(cell -> cursor = cell);
    int across = click.x() - layout.right() - 1;
    if (click.y() == BUTTON_ROW && across >= 0 && across % BUTTON_WIDTH < BUTTON_WIDTH - 2) {
      SudokuOffer offer = session.state().offer().orElseThrow();
      switch (across / BUTTON_WIDTH) {
        case 0 -> enter(offer.first());
        case 1 -> enter(offer.second());
        case 2 -> move(new SudokuMove.Pass());
        default -> {}
      }
    }
  }

  private void enter(int number) {
    if (marking) {
      toggleMark(number, SudokuPuzzle.LAST_NUMBER);
    } else {
      move(new SudokuMove.Place(number, cursor));
    }
  }

  private void move(SudokuMove move) {
    if (play(move) && session.state().status() == Status.LOST) {
      List<String> lines = new ArrayList<>(Advice.lastChance(session.history()));
      if (Advice.ranOut(session.state())) {
        lines.add(0, "The deal has run out of numbers.");
      }
      say(lines);
    }
  }

  private void hint() {
    SudokuHint hint = SudokuAdvisor.hint(session.state()).orElseThrow();
    say(List.of(hint.message()));
    if (hint.move() instanceof SudokuMove.Place place) {
      highlight(List.of(place.cell()), Ink.OPEN);
      cursor = place.cell();
    }
  }
}
