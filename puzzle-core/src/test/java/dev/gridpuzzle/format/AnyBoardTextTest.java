package dev.gridpuzzle.format;

import static dev.gridpuzzle.testing.AnyBoards.drawn;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.testing.AnyBoards;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.testing.Rounds;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.verify.Verdict;
import dev.gridpuzzle.verify.Verifier;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading and writing boards of every variant and shape. */
class AnyBoardTextTest {
  private static final TrailPuzzle HEXAGON =
      drawn(Variant.HEX, "X X 1 . . / X . . 12 . / . . 18 . 6 / . X . . X / 9 . . X X");

  private static TrailPuzzle parse(String text, Variant variant) {
    return ((Content.Trail) PuzzleReader.parseAnyEntry(text, variant).content()).puzzle();
  }

  private static List<Object> readAll(String text) throws IOException {
    PuzzleReader reader =
        PuzzleReader.of(new ByteArrayInputStream(text.getBytes(UTF_8))).readAnyBoard();
    List<Object> found = new ArrayList<>();
    while (true) {
      try {
        Optional<PuzzleEntry> entry = reader.next();
        if (entry.isEmpty()) {
          return found;
        }
        found.add(
            entry.get().content() instanceof Content.Trail trail
                ? trail.puzzle()
                : entry.get().content());
      } catch (PuzzleFormatException fault) {
        found.add(fault.code());
      }
    }
  }

  @Property(seed = "31", tries = 400)
  void whatIsWrittenReadsBackAsTheSamePuzzle(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    TrailPuzzle puzzle = AnyBoards.full(List.of(3, 5, 12, 24).get(random.nextInt(4)), random);
    int share = random.nextInt(11);
    for (Cell cell : puzzle.givens().cells()) {
      puzzle = random.nextInt(10) < share ? AnyBoards.without(puzzle, cell) : puzzle;
    }
    String text = TrailFormat.text(puzzle);

    assertThat(TrailFormat.parseAnyId(TrailFormat.id(puzzle))).isEqualTo(puzzle);
    assertThat(readAll(text + "\n" + TrailFormat.id(puzzle) + "\n" + text))
        .as(text)
        .containsExactly(puzzle, puzzle, puzzle);
    if (Notation.LETTERS.reaches(puzzle.lastNumber())) {
      String letters = TrailFormat.text(puzzle, Notation.LETTERS);
      assertThat(readAll(letters)).as(letters).containsExactly(puzzle);
    }
    var game =
        SavedGame.of(puzzle).withHistory(Fixtures.playAtRandom(TrailState.of(puzzle), 3, random));
    assertThat(SavedGame.parseAnyTrail(game.text())).isEqualTo(game);
    assertThat(game.text()).startsWith("gridpuzzle saved game " + (puzzle.isSmallSquare() ? 2 : 3));
  }

  /**
   * A way to write rows: before, between and after the cells, and the marks for a hole and a gap.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          ''   ! ' '   ! ''   ! X   ! .   ! %d
          ''   ! ' '   ! ''   ! XX  ! --  ! %02d
          ''   ! ' '   ! ''   ! '#' ! .   ! %d
          ''   ! ' '   ! ''   ! *   ! _   ! %d
          ''   ! ' '   ! ''   ! -1  ! 0   ! %d
          ''   ! ' '   ! ''   ! x   ! -   ! %d
          ''   ! ,     ! ''   ! -2  ! ''  ! %d
          ''   ! ;     ! ;    ! X   ! 0   ! %d
          ''   ! '\t'  ! ''   ! '#' ! ''  ! %d
          [    ! ][    ! ]    ! XXX ! ??? ! %03d
          '| ' ! ' | ' ! ' |' ! XX  ! ' ' ! %d
          """)
  void aGridIsReadInEveryLayout(
      String start, String between, String end, String hole, String empty, String number)
      throws IOException {
    Random random = new Random(between.hashCode() + hole.hashCode());
    for (int round = 0; round < Rounds.of(40, 400); round++) {
      int width = 4 + random.nextInt(round % 8 == 0 ? 27 : 9);
      int height = random.nextBoolean() ? width : 4 + random.nextInt(round % 8 == 0 ? 27 : 9);
      // With one star in each row, such an oblong is the square that release 1.1.0 read.
      height += hole.equals("*") && height == width - 1 ? 1 : 0;
      Board path =
          AnyBoards.path(
              Variant.HIDOKU,
              width,
              height,
              random.nextInt(2) * (2 + random.nextInt(width)),
              random);
      Board grid = path;
      for (Cell cell : path.cells()) {
        // The last numbers and the corners show where the board ends.
        boolean kept =
            path.numberAt(cell) >= path.cells().size() - 1
                || (cell.row() % (height - 1) == 0 && cell.column() % (width - 1) == 0);
        grid = kept || random.nextInt(3) == 0 ? grid : grid.with(cell, Board.EMPTY);
      }
      StringBuilder text = new StringBuilder();
      for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
          int held = grid.numberAt(row, column);
          text.append(column == 0 ? start : between)
              .append(held < 0 ? hole : held == 0 ? empty : number.formatted(held));
        }
        text.append(end).append('\n');
      }
      TrailPuzzle puzzle = TrailPuzzle.ofGivens(Variant.HIDOKU, grid);

      assertThat(readAll(text.toString())).as("%s", text).containsExactly(puzzle);
      assertThat(readAll("Monday\n" + text + "\n" + height + " " + width + "\n" + text))
          .as("%s", text)
          .containsExactly(puzzle, puzzle);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "     1   .   .~   .   .  12   .~ .   .  18   .   6~   .  XX   .   .~     9   .   .",
        "     1   .   .~   .   .  12   .~ .   .  18   .   6~   .       .   .~     9   .   .",
        "  1 . .~ . . 12 .~. . 18 . 6~ . X . .~  9 . .",
        "   01 -- --~  -- -- 12 --~-- -- 18 -- 06~  -- XX -- --~   09 -- --",
        "    [01][??][??]~  [??][??][12][??]~[??][??][18][??][06]~  [??][XX][??][??]~    [09][??][??]",
        "5x5mH:B1bAb12c18a6aAbA9bB"
      })
  void hexagonsAreReadFromIndentedRows(String rows) {
    assertThat(TrailFormat.parseAny(rows.replace('~', '\n'))).isEqualTo(HEXAGON);
    assertThat(parse(rows.replace('~', '\n'), Variant.HEX)).isEqualTo(HEXAGON);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 . .~. . 12 .~. . 18 . 6~. X . .~9 . .",
        "X X 1 . .~X . . 12 .~. . 18 . 6~. X . . X~9 . . X X",
        "[[1,0,0],[0,0,12,0],[0,0,18,0,6],[0,-1,0,0],[9,0,0]]",
        "[[-1,-1,1,0,0],[-1,0,0,12,0],[0,0,18,0,6],[0,-1,0,0,-1],[9,0,0,-1,-1]]"
      })
  void hexagonsThatAreNamedMayBeCentredOrSkewed(String rows) {
    assertThat(parse(rows.replace('~', '\n'), Variant.HEX)).isEqualTo(HEXAGON);
  }

  @ParameterizedTest
  @CsvSource({
    "3x2mR:1d6, HIDOKU, 1 . . / . . 6",
    "3x2mOEdhS:1bAa5, NUMBRIX, 1 . . / X . 5",
    "3x2mE:2Ec6A1bF, EDGES, 2 . . . . / . . . . 6 / . 1 . . . / . . . . .",
    "3x3mH:A1e7A, HEX, X 1 . / . . . / . 7 X",
    "2x4mC:A1aAdAa8A, HEX, X 1 . / X . . / . . X / . 8 X",
    "2x3mC:A1aAc6A, HEX, X 1 . / X . . / . 6 X"
  })
  void anIdIsAscents(String id, Variant variant, String rows) {
    assertThat(TrailFormat.parseAnyId(id)).isEqualTo(drawn(variant, rows));
    assertThat(TrailFormat.id(drawn(variant, rows))).isEqualTo(id.replace("EdhS", ""));
  }

  /** Each of these has a square or hexagons in it, if a row is left out or a width is misjudged. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          1 2 #~. 4 #~. # 5~# . 6                ! 1 2 X / . 4 X / . X 5 / X . 6
          '# 3 #~. . .~6 7 .~# # 8'              ! X 3 X / . . . / 6 7 . / X X 8
          05 -- -- ##~-- -- ## ##~-- 02 -- --    ! 5 . . X / . . X X / . 2 . .
          ,7,~6,,~,,~4,,                         ! . 7 . / 6 . . / . . . / 4 . .
          1,,3,,5,~,,,,,~13,,15,,17,             ! 1 . 3 . 5 . / . . . . . . / 13 . 15 . 17 .
          ,,7,~10,,4,~,11,,                      ! . . 7 . / 10 . 4 . / . 11 . .
          - - - - -~1 - - - 9~- - 5 - -          ! . . . . . / 1 . . . 9 / . . 5 . .
          10 . . 4~. . 6 3~12 7 . 1              ! 10 . . 4 / . . 6 3 / 12 7 . 1
          1 2~. 4                                ! 1 2 / . 4
          """)
  void noRowOrColumnIsLost(String text, String rows) {
    assertThat(TrailFormat.parseAny(text.replace('~', '\n')))
        .isEqualTo(drawn(Variant.HIDOKU, rows));
  }

  @ParameterizedTest
  @CsvSource({
    "',,,,,~,1,,3,,5~,,9,,7,~,11,,13,,15~,,19,,17,', 5x4",
    "'2,,9,10,,~1,8,4,15,,~7,,,,,', 6x3"
  })
  void aSheetWithABlankEdgeIsToldItsOtherSize(String text, String other) {
    assertThat(Verifier.verify(PuzzleReader.parseAnyEntry(text.replace('~', '\n'))).message())
        .contains("could also be " + other);
  }

  @Test
  void aBoardMayStandInsideAWallOfHashes() {
    assertThat(TrailFormat.parseAny("# # # # #\n# 1 . . #\n# . . 6 #\n# # # # #"))
        .isEqualTo(drawn(Variant.HIDOKU, "X X X X X / X 1 . . X / X . . 6 X / X X X X X"));
  }

  @Test
  void aSmallSquareKeepsItsReleasedId() {
    assertThat(TrailFormat.id(TrailFormat.parseAnyId("4x4mR:1o"))).isEqualTo("4x4mE:G1cBdBdBdG");
  }

  @Property(seed = "32", tries = 200)
  void aSquareThatLostARowNeverPassesQuietly(@ForAll long seed) {
    Random random = new Random(seed);
    int side = 4 + random.nextInt(8);
    TrailPuzzle square =
        TrailPuzzle.ofGivens(Variant.HIDOKU, AnyBoards.path(Variant.HIDOKU, side, side, 0, random));
    int kept = 2 + random.nextInt(12);
    for (Cell cell : square.givens().cells()) {
      square = random.nextInt(kept) == 0 ? square : AnyBoards.without(square, cell);
    }
    List<String> rows =
        new ArrayList<>(TrailFormat.board(square.givens(), Notation.NUMBERS).lines().toList());
    rows.remove(random.nextInt(side));
    String told;
    try {
      told =
          Verifier.verify(PuzzleReader.parseAnyEntry(String.join("\n", rows)), Budget.ofSteps(100))
              .message();
    } catch (PuzzleFormatException fault) {
      told = fault.reason();
    }
    assertThat(told).containsPattern("row (is|may be) missing");
  }

  @Test
  void aThreeByThreeIsATrailOnlyWithANumberOverFourOrAVariant() {
    assertThat(PuzzleReader.parseAnyEntry("1 . .\n. . .\n. . 4").content())
        .isInstanceOf(Content.SudokuBoard.class);
    assertThat(TrailFormat.parseAny("1 . .\n. . .\n. . 5").lastNumber()).isEqualTo(9);
    assertThat(parse("1 . .\n. . .\n. . 4", Variant.HIDOKU).lastNumber()).isEqualTo(9);
    assertThat(PuzzleReader.parseAnyEntry("1 2\n4 3").content()).isInstanceOf(Content.Sudoku.class);
    assertThat(parse("1 2\n4 3", Variant.NUMBRIX).lastNumber()).isEqualTo(4);
  }

  @Test
  void theVerdictNamesNumbrixOnlyIfNoVariantWasNamed() {
    String grid = "1 . .\n. 5 4\n. . 9";
    assertThat(Verifier.verify(PuzzleReader.parseAnyEntry(grid)).otherVariant())
        .contains(Variant.NUMBRIX);
    assertThat(Verifier.verify(PuzzleReader.parseAnyEntry(grid, Variant.HIDOKU)).otherVariant())
        .isEmpty();
    assertThat(Verifier.verify(PuzzleReader.parseAnyEntry(grid, Variant.NUMBRIX)).verdict())
        .isEqualTo(Verdict.UNIQUE);
    assertThatThrownBy(() -> PuzzleReader.parseAnyEntry("3x2mR:1d6", Variant.NUMBRIX))
        .hasMessageContaining("hidoku, expected numbrix");
  }

  @Test
  void aProgramOfAnEarlierReleaseIsNeverHandedAnotherBoard() {
    String save = SavedGame.of(HEXAGON).text();
    for (String text :
        List.of(
            TrailFormat.id(HEXAGON), TrailFormat.text(HEXAGON), save, "4x4mO:1o", "3x2mR:1c1a")) {
      assertThatThrownBy(() -> PuzzleReader.parse(text)).hasMessageContaining("takes only squares");
      assertThatThrownBy(() -> TrailFormat.parse(text)).hasMessageContaining("takes only squares");
      assertThat(Verifier.verify(text).verdict()).isEqualTo(Verdict.UNREADABLE);
    }
    assertThatThrownBy(() -> TrailFormat.parseId("4x4mO:1o"))
        .hasMessageContaining("takes only squares");
    assertThatThrownBy(() -> SavedGame.parseTrail(save)).hasMessageContaining("takes only squares");
  }

  @Test
  void aSavedGameOfVersion3Opens() throws IOException {
    var game = SavedGame.parseAnyTrail(Fixtures.resource("saves/trail-3.txt"));
    assertThat(game.history().start().puzzle()).isEqualTo(HEXAGON);
    assertThat(game.history().moves()).containsExactly(Fixtures.place(2, 0, 3));
    assertThat(game.marks().at(new Cell(4, 2))).containsExactly(7, 11);
  }

  @ParameterizedTest
  @CsvSource({"32, 32", "51, 2", "2, 51", "200, 200"})
  void aGridPastTheLimitsGetsOneFault(int width, int height) throws IOException {
    String rows =
        "1"
            + " .".repeat(width - 1)
            + "\n"
            + ("." + " .".repeat(width - 1) + "\n").repeat(height - 1);
    assertThat(readAll(rows)).containsExactly("read.too-large");
  }

  @Test
  void anIllegalHexagonIsNamedByItsPosition() {
    String board = "# variant hex\n  2   .\n.   .   .\n  .   1\n";
    String save = SavedGame.of(TrailFormat.parseAny(board.replace('2', '.'))).text();

    for (String text : List.of(board, save.replace("\nend", "\nplace 2 0 1\nend"))) {
      Content content = PuzzleReader.parseAnyEntry(text).content();
      assertThat(content).isEqualTo(PuzzleReader.parseAnyEntry(text).content());
      assertThat(Verifier.verify(content).message())
          .endsWith("2 must touch 1, which is in row 3, position 2 (at row 1, position 1).");
      assertThat(Verifier.verify(content).in(Language.german()))
          .containsOnlyOnce("Zeile 1,")
          .doesNotContain("Spalte");
    }
  }
}
