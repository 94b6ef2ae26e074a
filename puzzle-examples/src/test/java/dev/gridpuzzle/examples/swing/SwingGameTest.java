package dev.gridpuzzle.examples.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SwingGameTest {
  private final Match<TrailState, TrailMove> trail = new Match<>(new TrailTable(), 7);

  /** Presses the mouse on a view whose cells are 10 pixels wide. */
  private static void click(Match<?, ?> match, int row, int column) {
    BoardView view = new BoardView(match, match::click);
    view.setSize(10 * (match.board().rows() + 2), 100);
    view.dispatchEvent(
        new MouseEvent(
            view,
            MouseEvent.MOUSE_PRESSED,
            0,
            0,
            10 * column + 15,
            10 * row + 15,
            0,
            0,
            1,
            false,
            MouseEvent.BUTTON1));
  }

  @Test
  void placesAndErasesWithTheMouse() {
    click(trail, 2, -1);
    click(trail, 2, 4);
    assertThat(trail.board().numberAt(2, 4)).isEqualTo(6);
    click(trail, 2, 4);
    assertThat(trail.board().numberAt(2, 4)).isZero();
  }

  @Test
  void marksTheCellsOfAViolation() {
    click(trail, 2, -1);
    click(trail, 0, 0);
    assertThat(trail.message()).contains("in row 3");
    assertThat(trail.markAt(new Cell(0, 0))).contains(Match.Mark.FAULT);
    assertThat(trail.markAt(new Cell(2, -1))).contains(Match.Mark.FAULT);
  }

  @Test
  void showsAHint() {
    trail.hint();
    assertThat(trail.message()).startsWith("6 must be in row 3");
    assertThat(trail.markAt(new Cell(2, 4))).contains(Match.Mark.HINT);
  }

  @Test
  void savesMicroSudokuAndOpensItOnlyAsThat(@TempDir Path folder) {
    Match<SudokuState, SudokuMove> sudoku = new Match<>(new SudokuTable(), 7);
    int offered = sudoku.numberAt(new Cell(-1, 2));
    click(sudoku, -1, 2);
    click(sudoku, 1, 1);
    sudoku.save(folder.resolve("game.txt"));

    Match<SudokuState, SudokuMove> other = new Match<>(new SudokuTable(), 8);
    other.load(folder.resolve("game.txt"));
    assertThat(other.board().numberAt(1, 1)).isEqualTo(offered).isPositive();
    trail.load(folder.resolve("game.txt"));
    assertThat(trail.message()).contains("expected a saved trail");
  }
}
