package dev.gridpuzzle.format;

import static dev.gridpuzzle.testing.Fixtures.PICTURE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.verify.Verifier;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What bare rows are taken for, and what is refused by name. */
class ChoosingTest {
  static final String HIDATO =
      """
      1 . . 4 . 6
      . 11 . . 8 .
      13 . . . . 18
      . . . . . .
      25 . 27 . . 30
      36 . . 33 . .
      """;
  static final Content WITHOUT_BORDER =
      new Content.Trail(TrailPuzzle.ofGivens(Fixtures.board(HIDATO)));
  private static final Content WITH_BORDER = new Content.Trail(Fixtures.TRAIL);
  private static final String FULL_3X3 = "1 2 1\n2 1 2\n1 2 1\n";
  private static final String PAIRS = SudokuFormat.text(Fixtures.DEAL);

  static List<Object> read(String text) throws IOException {
    return ReadingTest.readAll(text.getBytes(UTF_8));
  }

  static PuzzleFormatException onlyFault(String text) throws IOException {
    List<Object> found = read(text);
    assertThat(found).as(text).singleElement().isInstanceOf(PuzzleFormatException.class);
    return (PuzzleFormatException) found.get(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "6\n",
        "6 6\n",
        "6x6\n",
        "6 x 6\n",
        "6,6\n",
        "3 Dec 2026\n",
        "Hidato 4 (6x6)\n"
      })
  void readsAGridWithoutBorderUnderAnySizeLineOrTitle(String heading) throws IOException {
    for (String mark : List.of(".", "-", "--", "_", "__", "0", "00", "?")) {
      String text = heading + HIDATO.replace(".", mark);
      assertThat(read(text)).as(text).containsExactly(WITHOUT_BORDER);
      assertThat(read(text.repeat(3))).as(text).containsOnly(WITHOUT_BORDER).hasSize(3);
    }
  }

  @Test
  void theVerdictSaysWhenAGridWasReadWithoutBorder() {
    assertThat(PuzzleReader.parseEntry(HIDATO).form()).contains(BoardForm.BORDERLESS);
    assertThat(Verifier.verify(HIDATO).message()).contains("Read as a grid without border.");
    assertThat(Verifier.verify(PICTURE).message()).doesNotContain("border");
  }

  @Test
  void aPictureWithOneClueTooHighIsAnErrorAtThatClue() throws IOException {
    for (int clue = 10; clue <= 25; clue++) {
      for (int typo = 26; typo <= 49; typo++) {
        String text = PICTURE.replace(Integer.toString(clue), Integer.toString(typo));
        assertThat(onlyFault(text).reason()).startsWith("Found \"" + typo + "\"");
      }
    }
  }

  @Test
  void aGridWithoutBorderThatBreaksARuleIsStillOne() {
    assertThat(Verifier.verify(HIDATO.replace("27", "11")).toString())
        .containsSubsequence("illegal", "11 is already placed", "without border");
  }

  @Test
  void oneHighNumberAmongFewCouldBeEitherAndTheCallerSaysWhich() throws IOException {
    String text = HIDATO.replaceAll("18|25|27|30|33", ".");
    Content borderless = new Content.Trail(TrailPuzzle.ofGivens(Fixtures.board(text)));
    assertThat(onlyFault(text).possibleForms())
        .containsExactly(BoardForm.BORDERED, BoardForm.BORDERLESS);
    assertThat(PuzzleReader.parse(text, BoardForm.BORDERLESS)).isEqualTo(borderless);
    assertThat(PuzzleReader.parse("6 6\n" + text)).isEqualTo(borderless);
    assertThatThrownBy(() -> PuzzleReader.parse(text, BoardForm.BORDERED))
        .hasMessageContaining("from 1 to 16");
  }

  @Test
  void lowNumbersAreAPictureAndAVerdictThatIsNotOkNamesTheOtherForm() {
    String text = HIDATO.replaceAll("18|25|27|30|33|36", ".");
    assertThat(PuzzleReader.parseEntry(text).otherForm()).contains(BoardForm.BORDERLESS);
    assertThat(Verifier.verify(text).message()).endsWith("could also be a grid without border.");
  }

  @Test
  void threeRowsOfThreeThatStandAloneAreABoard() throws IOException {
    Content board = new Content.SudokuBoard(Fixtures.board(FULL_3X3));
    assertThat(read((FULL_3X3 + "\n").repeat(4))).containsOnly(board).hasSize(4);
    assertThat(read(FULL_3X3 + "\n" + PAIRS + "\n" + FULL_3X3))
        .containsExactly(board, new Content.Sudoku(Fixtures.DEAL), board);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {FULL_3X3 + FULL_3X3, "1 2 1\n2 2\n1 2 1", "1 2 1\n2 1 2", "1,2,\n2,1,\n1,2,"})
  void otherRowsOfThreeCouldBeADealOrBoards(String text) throws IOException {
    assertThat(onlyFault(text).possibleForms())
        .containsExactly(BoardForm.DEAL, BoardForm.THREE_BY_THREE);
    assertThat(PuzzleReader.parse(text, BoardForm.DEAL))
        .isEqualTo(new Content.Sudoku(Fixtures.deal(text.replaceAll("\\D", ""))));
  }

  @Test
  void aNamedFormHoldsForEveryBoardOfAStream() throws IOException {
    byte[] text = (FULL_3X3 + FULL_3X3 + "\n" + PICTURE).getBytes(UTF_8);
    PuzzleReader reader =
        PuzzleReader.of(new ByteArrayInputStream(text)).readAs(BoardForm.THREE_BY_THREE);
    assertThat(reader.next().orElseThrow().line()).isEqualTo(1);
    assertThat(reader.next().orElseThrow().line()).isEqualTo(4);
    assertThatThrownBy(reader::next).hasMessageContaining("7x7 grid, expected a 3x3 board");
  }

  private static String counting(int rows, int columns) {
    return IntStream.range(0, rows * columns)
        .mapToObj(
            i ->
                (i % 3 == 1
                        ? "-"
                        : ""
                            + (1
                                + (i / columns % 2 == 0
                                    ? i
                                    : i / columns * columns + columns - 1 - i % columns)))
                    + (i % columns == columns - 1 ? "\n" : " "))
        .collect(Collectors.joining());
  }

  static List<Arguments> refusals() {
    List<Arguments> refusals = new ArrayList<>();
    for (String blocked : List.of("XX", "x", "X", "#", "-1", "*")) {
      refusals.add(Arguments.of(HIDATO.replace("8 .", "8 " + blocked), "without its holes"));
      refusals.add(
          Arguments.of(HIDATO.replace("13 .", blocked + " " + blocked), "without its holes"));
    }
    for (int side : new int[] {9, 10, 11, 15}) {
      String tooLarge =
          side + "x" + side + ", of the variant hidoku. This program takes only squares";
      refusals.add(Arguments.of(counting(side, side), tooLarge));
      refusals.add(Arguments.of(side + " " + side + "\n" + counting(side, side), tooLarge));
    }
    refusals.addAll(
        List.of(
            Arguments.of(HIDATO.replace("13 .", "13 __"), "marks holes"),
            Arguments.of(counting(5, 7), "board of 7x5"),
            Arguments.of("7 5\n" + counting(7, 5), "board of 5x7"),
            Arguments.of(counting(8, 4), "board of 4x8"),
            Arguments.of("6 7\n" + HIDATO, "the size of the 6x6 grid"),
            Arguments.of("1 . 3\n. . 4\n. . 9", "board of 3x3"),
            Arguments.of(PAIRS.replace("3 3", "3x ab"), "\"3x ab\""),
            Arguments.of(PAIRS.replace("3 3", "three 3"), "\"three\""),
            Arguments.of(PAIRS.replace("3 3", "3x3"), "\"3x3\""),
            Arguments.of("<?xml version=\"1.0\"?>\n<levels>\n1 2\n</levels>", "Found XML"),
            Arguments.of("<levels>\n</levels>", "Found XML"),
            Arguments.of("5x5mEEdh#123", "random seed of the Ascent puzzle"),
            Arguments.of(
                "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :6:Ascent\nDESC    :65:"
                    + Fixtures.ID.substring(6)
                    + "\nNSTATES :1:1\n",
                "saved game of Ascent"),
            Arguments.of(Fixtures.ID.replace("9b1", "9B1"), "would be a hole"),
            Arguments.of("5\n".repeat(1000), "\"5\""),
            Arguments.of("12:00:01 7 15 200 ok\nThe worker stopped\n".repeat(500), "12:00:01")));
    return refusals;
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void isRefusedOnceByNameAndHidesNoOtherBoard(String text, String cause) throws IOException {
    assertThat(onlyFault(text).reason()).contains(cause);
    if (!text.startsWith("<")) {
      List<Object> found = read(PICTURE + "\n" + text + "\n\n" + HIDATO);
      assertThat(found).hasSize(3).startsWith(WITH_BORDER).endsWith(WITHOUT_BORDER);
    }
  }

  @Test
  void twoDamagedBoardsGetAMessageEach() throws IOException {
    String damaged = PICTURE.replace("12  .", "12");
    assertThat(read(damaged + "\n" + damaged))
        .hasSize(2)
        .hasOnlyElementsOfType(PuzzleFormatException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"12", "12\n .", "12  x?"})
  void boardsThatTouchADamagedOneShareItsError(String damage) throws IOException {
    List<Object> found =
        read(PICTURE + PICTURE.replace("12  .", damage) + PICTURE + "\n" + PICTURE);
    assertThat(found).hasSize(2).endsWith(WITH_BORDER);
    assertThat(((PuzzleFormatException) found.get(0)).line()).isEqualTo(10);
  }

  @Test
  void readsTheTextThatAscentCopies() {
    TrailPuzzle puzzle = TrailGenerator.standard().withSize(4).generate(3).puzzle();
    StringBuilder text = new StringBuilder(TrailFormat.text(puzzle));
    for (Cell place : puzzle.picture().cells()) {
      int at = 18 * place.row() + 3 * place.column() + 1;
      if ((place.row() % 5 == 0 || place.column() % 5 == 0) && text.charAt(at) == '.') {
        text.setCharAt(at, ' ');
      }
    }
    assertThat(TrailFormat.parse(text.toString())).isEqualTo(puzzle);
    assertThat(TrailFormat.parse(text.toString().replaceAll(" +\n", "\n"))).isEqualTo(puzzle);
  }

  @Test
  void anIdInCapitalsFromEndToEndHasNoWalls() {
    assertThat(TrailFormat.parseId(Fixtures.ID.toUpperCase(Locale.ROOT))).isEqualTo(Fixtures.TRAIL);
  }
}
