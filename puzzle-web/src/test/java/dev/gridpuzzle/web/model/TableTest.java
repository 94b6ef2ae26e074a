package dev.gridpuzzle.web.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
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
    table.finger().press(new Cell(rowsAndColumns[0], rowsAndColumns[1]), table.isPencil());
    for (int i = 2; i < rowsAndColumns.length; i += 2) {
      table.finger().moveTo(new Cell(rowsAndColumns[i], rowsAndColumns[i + 1]));
    }
    table.finger().lift();
  }

  @Test
  void aDragExtendsThePathAndBacksOutOfIt() {
    drag(3, 2, 3, 1, 2, 2, 2, 1, 2, 2);
    assertThat(List.of(at(3, 1), at(2, 2), at(2, 1))).containsExactly(2, 3, 0);
  }

  private List<Cell> links(int row, int column) {
    return table.session().look(new Cell(row, column)).linkedTo();
  }

  @Test
  void withThePencilADragDrawsALineBacksOutOfItAndRubsItOut() {
    table.togglePencil();
    drag(0, 0, 1, 0, 1, 1, 2, 0, 1, 1);
    assertThat(links(1, 0)).containsExactly(new Cell(0, 0), new Cell(1, 1));
    assertThat(links(2, 0)).isEmpty();
    drag(1, 1, 1, 0, 2, 0);
    assertThat(links(1, 0)).containsExactly(new Cell(0, 0));
  }

  @Test
  void hintsFinishALargeBoardThatNeedsMoreThanTheFirstTry() {
    var expert = TrailGenerator.parse("variant=hidoku size=15 difficulty=expert").generate(0);
    Session<?, ?> session = Games.parse(SavedGame.ofTrail(expert).text());
    for (int press = 0; press < 2000 && session.ending().isEmpty(); press++) {
      session = Games.pressHint(session);
    }
    assertThat(session.ending()).isPresent();
  }

  @Test
  void aDragTurnsRoundWhenOnlyTheOtherWayFits() {
    // 1 . . 4 . . . 8 over an empty row: the line back from the 4 could at first be 5 and 6.
    Table wide = new Table(Games.parse("8x2mR:1b4c8h"));
    wide.finger().press(new Cell(0, 3), false);
    wide.finger().moveTo(new Cell(0, 2));
    assertThat(wide.session().look(new Cell(0, 2)).number()).isEqualTo(5);
    wide.finger().moveTo(new Cell(0, 1));
    wide.finger().moveTo(new Cell(0, 0));
    assertThat(wide.session().state().board().toString()).startsWith("1 2 3 4 . ");
    assertThat(wide.session().saved().history().moves()).hasSize(2);
  }

  @Test
  void tapsDrawALineToo() {
    table.toggleLinking();
    List.of(new Cell(0, 3), new Cell(0, 0), new Cell(1, 1), new Cell(1, 1)).forEach(table::tap);
    assertThat(links(0, 0)).containsExactly(new Cell(1, 1));
    assertThat(table.isLinking()).isFalse();
  }

  @Test
  void aDragThatWasTheStartOfAPinchLeavesNothing() {
    table.finger().press(new Cell(3, 2), false);
    table.finger().moveTo(new Cell(3, 1));
    table.finger().takeBack();
    assertThat(Games.isBegun(table.session())).isFalse();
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

  @Test
  void aNewStrokeTakesOutThePathsEndAlsoAcrossAGiven() {
    drag(1, 2, 0, 2, 0, 3);
    drag(1, 2, 0, 1, 0, 0);
    drag(0, 3, 0, 2, 1, 2, 0, 1);
    assertThat(List.of(at(0, 3), at(0, 2), at(1, 2), at(0, 1))).containsExactly(0, 0, 11, 10);
    drag(0, 0, 0, 1, 1, 2, 0, 2, 0, 3);
    assertThat(List.of(at(0, 0), at(0, 1), at(1, 2))).containsExactly(0, 0, 11);
  }

  @Test
  void aStrokeBacksOutAcrossAGiven() {
    table.point(new Cell(0, 0));
    table.enter(9);
    drag(0, 0, 0, 1, 1, 2, 0, 2, 1, 2, 0, 1, 0, 0);
    assertThat(List.of(at(0, 0), at(0, 1), at(1, 2), at(0, 2))).containsExactly(9, 0, 11, 0);
  }

  @Test
  void theCellMayComeFirstAfterAMoveToo() {
    table.pick(2);
    table.tap(new Cell(3, 1));
    table.tap(new Cell(0, 0));
    assertThat(table.offered()).contains(9).doesNotContain(3);
    table.pick(9);
    table.tap(new Cell(0, 1));
    assertThat(at(0, 1)).isZero();
    table.pick(10);
    assertThat(List.of(at(0, 0), at(0, 1))).containsExactly(9, 10);
  }

  @Test
  void aFirstDigitIsEnteredBeforeAnyCommand() {
    for (Consumer<Table> command :
        List.<Consumer<Table>>of(Table::togglePencil, now -> now.apply(Session::check))) {
      Table typing =
          new Table(Games.parse(TrailFormat.id(TrailGenerator.standard().generate(7).puzzle())));
      typing.point(new Cell(3, 2));
      typing.typeDigit(2);
      command.accept(typing);
      assertThat(typing.session().look(new Cell(3, 2)).number()).isEqualTo(2);
    }
  }

  @Test
  void theTutorialLeadsBackFromADeadEnd() {
    table.point(new Cell(2, 2));
    table.enter(12);
    assertThat(Tutorial.step(table.session()).key()).isEqualTo("learn.stuck");
    table.apply(Session::undo);
    assertThat(Tutorial.step(table.session()).key()).isEqualTo("learn.clue");
  }

  @Test
  void marksThatDoNotFitStillShowTheChosenNumber() {
    List<Integer> marks = List.of(3, 5, 12, 13, 14, 15, 20, 21);
    assertThat(MarkText.fitting(marks, 4, 20)).containsExactly(3, 5, 20);
    assertThat(MarkText.fitting(marks, 8, 20)).isEqualTo(marks);
    assertThat(MarkText.inFull(marks, Notation.NUMBERS)).isEqualTo("3 5 12–15 20 21");
  }

  @Test
  void whileTheSolutionIsShownAnActionOnlyHidesIt() {
    drag(3, 2, 3, 1);
    table.apply(Session::showSolution);
    table.apply(Session::undo);
    assertThat(table.session().isShowingSolution()).isFalse();
    assertThat(at(3, 1)).isEqualTo(2);
  }
}
