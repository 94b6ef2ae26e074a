package dev.gridpuzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.verify.Verifier;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultsTest {
  /** A 4x4 grid below a blank row and beside a blank column, which could also be a 5x5. */
  private static final String SHEET = ",,,,\n,1,,,\n,,,,\n,,,9,\n,,,,16\n";

  /** Each ~ in a text is a line end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      quoteCharacter = '`',
      textBlock =
          """
          read.number       ! 2 ! 3  ! 1 . . .~. 2O . .~. . . .~. . . 16
          read.hole         ! 2 ! 5  ! . . . . . .~. 1 X . . .~. . . . . .~. . . . . .~. . . . . .~. . . . . 2
          read.cell-range   ! 4 ! 7  ! 1 . . .~. . . .~. . . .~. . . 17
          read.uneven-row   ! 3 ! 1  ! 1 . . .~. . . .~. . 9~. . . 16
          read.not-square   ! 5 ! 1  ! 1 . . .~. . . .~. . 9 .~. . . 16~. . . 9
          read.too-few-cells ! 3 ! 1 ! 1 . . .~. . . .~. . . 16
          read.not-small-square ! 1 ! 1  ! 1 2 7~. . .~. . .
          read.size-line    ! 1 ! 1  ! 5~1 . . .~. . . .~. . 9 .~. . . 16
          read.deal-number  ! 2 ! 3  ! 1 2~3 9~4 4
          read.odd-deal     ! 2 ! 1  ! 1 2~3
          read.cut-array    ! 1 ! 3  ! [[1,0,0,0],[0,0
          read.id-mode      ! 1 ! 1  ! 4x4mQ:1o
          read.id-size      ! 1 ! 1  ! 40x25mR:1
          read.id-hexagon   ! 1 ! 1  ! 4x4mH:1o
          read.id-cells     ! 1 ! 1  ! 2x2mR:1C
          read.id-number    ! 1 ! 7  ! 4x4mE:99FdBdBdBdG
          read.id-too-short ! 1 ! 8  ! 4x4mE:7
          read.id-wall      ! 1 ! 8  ! 4x4mE:GAc
          read.json         ! 1 ! 1  ! {"id":"sudoku:1234"}
          read.markup       ! 1 ! 1  ! <html>
          read.no-board     ! 1 ! 1  ! Dear editor
          read.save-newer   ! 1 ! 23 ! gridpuzzle saved game 99~end
          read.save-cut     ! 2 ! 1  ! gridpuzzle saved game 2~puzzle sudoku:1234
          read.save-line    ! 3 ! 1  ! gridpuzzle saved game 2~puzzle sudoku:1234~jump 1~end
          read.save-count   ! 3 ! 1  ! gridpuzzle saved game 2~puzzle sudoku:1234~hints -1~end
          """)
  void aFaultHasACodeAndAPlaceAndIsTranslated(String code, long line, int column, String text) {
    PuzzleFormatException fault =
        catchThrowableOfType(
            PuzzleFormatException.class, () -> PuzzleReader.parse(text.replace('~', '\n')));

    assertThat(fault.code()).isEqualTo(code);
    assertThat(fault.line() + ":" + fault.column()).isEqualTo(line + ":" + column);
    assertThat(fault.in(Language.english())).isEqualTo(fault.reason());
    assertThat(fault.in(Language.german())).doesNotContain("Found", "expected", "{");
    assertThat(fault.in(Language.spanish())).doesNotContain("Found", "expected", "{");
  }

  @Test
  void noPartOfARefusedBlockGetsAVerdict() throws IOException {
    String ragged = "-1 0 9 0 -1\n1 0 0 7\n0 12 0 0 0\n3\n0 1 2 1\n1 2 2 3\n4 2 4 3\n";

    assertThat(ReadingTest.readAll((ragged + "\nsudoku:1234\n").getBytes(UTF_8)))
        .satisfiesExactly(
            block -> assertThat(block).isInstanceOf(PuzzleFormatException.class),
            next -> assertThat(next).isInstanceOf(Content.Sudoku.class));
  }

  @Test
  void aDamagedAbcPathFileHidesNoBoardBelowIt() throws IOException {
    String damaged = "ABC Path Solver Layout Version 1:\n1 . . .\n. . . .\n. . 9\n. . . 16\n";
    String titled = "Next one\n1 2 1\n2 1 2\n1 2 1\n";

    assertThat(ReadingTest.readAll((damaged + titled).getBytes(UTF_8)))
        .satisfiesExactly(
            fault ->
                assertThat(((PuzzleFormatException) fault).code()).isEqualTo("read.uneven-row"),
            next -> assertThat(next).isInstanceOf(Content.SudokuBoard.class));
  }

  @Test
  void aSheetThatAllowsTwoSizesNamesBoth() {
    PuzzleEntry entry = PuzzleReader.parseEntry(SHEET);

    assertThat(((Content.Trail) entry.content()).puzzle().width()).isEqualTo(4);
    assertThat(Verifier.verify(entry).message()).contains("read as 4x4", "also be 5x5");
  }

  @Test
  void aSizeLineSettlesTheSizeOfASheet() {
    PuzzleEntry entry = PuzzleReader.parseEntry("5\n" + SHEET);

    assertThat(((Content.Trail) entry.content()).puzzle().width()).isEqualTo(5);
    assertThat(entry.otherReading()).isEmpty();
  }
}
