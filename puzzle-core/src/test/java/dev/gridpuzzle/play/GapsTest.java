package dev.gridpuzzle.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import org.junit.jupiter.api.Test;

class GapsTest {
  /** A square with the 1, the 4 and the 7 along its top row, in every third cell. */
  private static Session<TrailState, TrailMove> square(int side) {
    Board grid = Board.of(side, side, new int[side * side]);
    for (int column = 0; column <= 6; column += 3) {
      grid = grid.with(new Cell(0, column), column + 1);
    }
    return Session.ofTrail(SavedGame.of(TrailPuzzle.ofGivens(Variant.HIDOKU, grid)));
  }

  @Test
  void aSmallBoardOffersWhatTheRulesAllow() {
    var session = Session.ofTrail(SavedGame.ofTrail(TrailGenerator.standard().withSize(8), 3));
    for (Cell cell : session.places()) {
      assertThat(session.choicesAt(cell))
          .isEqualTo(
              session.choices().stream()
                  .filter(number -> session.state().openCells(number).contains(cell))
                  .toList());
    }
  }

  @Test
  void aLargeBoardOffersOnlyNumbersThatCanReachTheCell() {
    assertThat(square(9).choicesAt(new Cell(1, 2))).startsWith(3, 11, 12).endsWith(81);
    assertThat(square(9).fillMarks().look(new Cell(8, 0)).marks()).startsWith(15, 16);
  }

  @Test
  void marksThatNoSaveCouldHoldAreRefused() {
    assertThat(square(31).fillMarks().refusal().orElseThrow().code())
        .isEqualTo("play.too-many-marks");
  }

  @Test
  void theChosenNumberLiesBetweenTheEndsOfItsGap() {
    assertThat(square(9).gapEnds()).isEmpty();
    assertThat(square(9).choose(5).gapEnds()).containsExactly(new Cell(0, 3), new Cell(0, 6));
    assertThat(square(9).choose(81).gapEnds()).containsExactly(new Cell(0, 6));
  }
}
