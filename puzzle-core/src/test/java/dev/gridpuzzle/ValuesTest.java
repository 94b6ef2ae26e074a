package dev.gridpuzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridpuzzle.testing.Fixtures;
import org.junit.jupiter.api.Test;

class ValuesTest {
  @Test
  void aBoardKeepsNoArrayOfItsCaller() {
    int[] numbers = {1, 2, 3, 0, 5, 6};
    Board board = Board.of(2, 3, numbers);
    numbers[0] = 9;
    assertThat(board)
        .isEqualTo(Fixtures.board("1 2 3 / . 5 6"))
        .isNotEqualTo(Fixtures.board("1 2 / 3 . / 5 6"));
    assertThat(board.with(new Cell(1, 0), 4).isFull()).isTrue();
    assertThat(board.isFull()).isFalse();
  }

  @Test
  void aBoardChecksItsArguments() {
    assertThatIllegalArgumentException().isThrownBy(() -> Board.of(2, 2, 1, 2, 3));
    assertThatIllegalArgumentException().isThrownBy(() -> Board.of(1, 1, -1));
    assertThatThrownBy(() -> Board.of(2, 2, 1, 2, 3, 4).numberAt(0, 2))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void cellsTouchAsAKingMovesAndNeverByOverflow() {
    assertThat(new Cell(1, 1).touches(new Cell(2, 0))).isTrue();
    assertThat(new Cell(1, 1).touches(new Cell(1, 1))).isFalse();
    assertThat(new Cell(Integer.MAX_VALUE, 0).touches(new Cell(Integer.MIN_VALUE, 0))).isFalse();
  }

  @Test
  void pencilMarksToggle() {
    Cell cell = new Cell(0, 1);
    PencilMarks marks = PencilMarks.none().toggle(cell, 9).toggle(cell, 2);
    assertThat(marks.at(cell)).containsExactly(2, 9);
    assertThat(marks.toggle(cell, 9).toggle(cell, 2)).isEqualTo(PencilMarks.none());
    assertThat(marks.clear(cell).cells()).isEmpty();
  }

  @Test
  void lettersRunFromAToY() {
    assertThat(Notation.LETTERS.write(14)).isEqualTo("N");
    assertThat(Notation.LETTERS.read("y")).hasValue(25);
    assertThat(Notation.LETTERS.read("Z")).isEmpty();
    assertThat(Notation.LETTERS.read("ı")).isEmpty();
    assertThat(Notation.NUMBERS.read("99999999999")).isEmpty();
  }
}
