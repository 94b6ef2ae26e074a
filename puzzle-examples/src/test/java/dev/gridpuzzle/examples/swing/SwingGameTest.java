package dev.gridpuzzle.examples.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SwingGameTest {
  private final GamePanel<TrailState, TrailMove> trail = SwingGame.trailPanel(7);

  private static void click(GamePanel<?, ?> panel, int row, int column) {
    click(panel, row, column, MouseEvent.BUTTON1);
  }

  /** Presses the mouse on a view whose cells are 10 pixels wide. */
  private static void click(GamePanel<?, ?> panel, int row, int column, int button) {
    var view =
        Stream.of(panel.getComponents())
            .filter(BoardView.class::isInstance)
            .findFirst()
            .orElseThrow();
    view.setSize(10 * (panel.session().width() + 2), 100);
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
            button));
  }

  @Test
  void placesAndErasesWithTheMouse() {
    click(trail, 2, -1);
    click(trail, 2, 4);
    assertThat(trail.session().state().board().numberAt(2, 4)).isEqualTo(6);
    click(trail, 2, 4, MouseEvent.BUTTON3);
    assertThat(trail.session().state().board().numberAt(2, 4)).isZero();
  }

  @Test
  void marksTheCellsOfAViolation() {
    click(trail, 2, -1);
    click(trail, 0, 0);
    assertThat(trail.message()).contains("in row 3");
    assertThat(trail.session().look(new Cell(0, 0)).highlight()).isEqualTo(Look.Highlight.FAULT);
    assertThat(trail.session().look(new Cell(2, -1)).highlight()).isEqualTo(Look.Highlight.FAULT);
  }

  @Test
  void showsAHint() {
    trail.act(Session::hint);
    assertThat(trail.message()).contains("6 is in row 3 and must touch 7");
    assertThat(trail.session().look(new Cell(2, 4)).highlight()).isEqualTo(Look.Highlight.TARGET);
  }

  @Test
  void savesMicroSudokuAndOpensItOnlyAsThat(@TempDir Path folder) {
    GamePanel<SudokuState, SudokuMove> sudoku = SwingGame.sudokuPanel(7);
    int offered = sudoku.session().choices().get(0);
    sudoku.act(session -> session.choose(offered));
    click(sudoku, 1, 1);
    sudoku.save(folder.resolve("game.txt"));

    GamePanel<SudokuState, SudokuMove> other = SwingGame.sudokuPanel(8);
    other.load(folder.resolve("game.txt"));
    assertThat(other.session().state().board().numberAt(1, 1)).isEqualTo(offered).isPositive();
    trail.load(folder.resolve("game.txt"));
    assertThat(trail.message()).contains("expected a saved trail");
  }
}
