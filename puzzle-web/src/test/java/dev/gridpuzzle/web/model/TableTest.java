package dev.gridpuzzle.web.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Plays the first board, whose solution is:
 *
 * <pre>
 * 9 10 12 13
 * 8  7 11 14
 * 6  4  3 15
 * 5  2  1 16
 * </pre>
 */
class TableTest {
  private final Table table = new Table(Games.parse(Tutorial.ID));

  private int at(int row, int column) {
    return table.session().state().board().numberAt(row, column);
  }

  private void drag(int... rowsAndColumns) {
    table.beginDrag(new Cell(rowsAndColumns[0], rowsAndColumns[1]));
    for (int i = 2; i < rowsAndColumns.length; i += 2) {
      table.dragTo(new Cell(rowsAndColumns[i], rowsAndColumns[i + 1]));
    }
    table.endDrag();
  }

  @Test
  void aDragExtendsThePathAndBacksOutOfIt() {
    drag(3, 2, 3, 1, 2, 2, 2, 1, 2, 2);
    assertThat(List.of(at(3, 1), at(2, 2), at(2, 1))).containsExactly(2, 3, 0);
  }

  @Test
  void aDragCountsDownWhereThatIsTheWay() {
    drag(3, 3, 2, 3, 1, 3);
    drag(1, 2, 0, 1);
    assertThat(List.of(at(2, 3), at(1, 3), at(0, 1))).containsExactly(15, 14, 10);
  }

  @Test
  void aDragFollowsPlacedNumbersAndIsRefusedLikeAnyMove() {
    drag(3, 2, 3, 1);
    drag(3, 2, 3, 1, 2, 0);
    assertThat(table.session().refusal().orElseThrow().code()).isEqualTo("trail.off-clue-line");
    assertThat(List.of(at(3, 1), at(2, 0))).containsExactly(2, 0);
  }

  @Test
  void eitherTheCellOrTheNumberMayComeFirst() {
    table.tap(new Cell(1, 1));
    table.pick(7);
    table.pick(13);
    table.tap(new Cell(0, 3));
    assertThat(List.of(at(1, 1), at(0, 3))).containsExactly(7, 13);
  }

  @Test
  void aCellKeepsWaitingForMorePencilMarks() {
    table.togglePencil();
    table.tap(new Cell(0, 0));
    table.pick(9);
    table.pick(7);
    assertThat(table.session().look(new Cell(0, 0)).marks()).containsExactly(7, 9);
    table.erase();
    assertThat(table.session().look(new Cell(0, 0)).marks()).isEmpty();
  }

  @Test
  void onlyADigitThatCouldBeginANumberWaits() {
    table.point(new Cell(0, 1));
    table.typeDigit(1);
    assertThat(at(0, 1)).isZero();
    table.typeDigit(0);
    table.point(new Cell(0, 0));
    table.typeDigit(9);
    assertThat(List.of(at(0, 1), at(0, 0))).containsExactly(10, 9);
  }

  @Test
  void theTutorialPointsTheWayThroughALevelOneBoard() {
    TrailPuzzle puzzle = TrailFormat.parseId(Tutorial.ID);
    assertThat(TrailSolver.analyze(puzzle).level()).hasValue(1);
    List<String> keys = new ArrayList<>();
    while (Tutorial.step(table.session()).pointer().isPresent()) {
      Tutorial.Step step = Tutorial.step(table.session());
      keys.add(step.key());
      table.tap(step.pointer().get());
    }
    assertThat(keys).containsExactly("learn.clue", "learn.cell", "learn.next", "learn.drag");
    assertThat(Tutorial.step(table.session()).key()).isEqualTo("learn.hint");
  }

  @Test
  void narratesAMoveAndANewOffer() {
    Session<?, ?> start = table.session();
    assertThat(Narration.of(start, start.place(2, new Cell(3, 1)), Words.of("en")))
        .isEqualTo("2 placed in row 4, column 2. 3 is chosen.");
    Session<?, ?> deal = Games.parse("sudoku:334243241131132422324224");
    assertThat(Narration.of(deal, Games.pass(deal), Words.of("en")))
        .isEqualTo("On offer: 4 and 2. Passes left: 2.");
  }
}
