package dev.gridpuzzle.format;

import static dev.gridpuzzle.testing.Fixtures.ID;
import static dev.gridpuzzle.testing.Fixtures.PICTURE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.verify.Verifier;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
  private static final String CSV =
      PICTURE.replaceAll("(?m)^ ", "").replaceAll(" +", ",").replace(".", "");
  private static final String LETTERS =
      "ORVFNHY\nW.....U\nL.....T\nM.....S\nD.....J\nI..A..G\nECBPXKQ\n";
  private static final String PAIRS =
      "3 3\n4 2\n4 3\n2 4\n1 1\n3 1\n1 3\n2 4\n2 2\n3 2\n4 2\n2 4\n";

  static List<String> pictures() {
    return List.of(
        PICTURE,
        PICTURE.replace('.', '0'),
        PICTURE.replace('.', '_'),
        PICTURE.replace('.', ' '),
        PICTURE.replaceAll(" +", "\t"),
        PICTURE.replace(' ', '\u00A0'),
        "```text\n" + PICTURE + "```\n",
        PICTURE.replaceAll("(?m)^(.*)$", "| $1 |"),
        CSV,
        CSV.replace(',', ';'),
        CSV.replace(',', '\t'),
        CSV.replaceAll("([0-9]+)", "\"$1\""),
        "Week 3,,,,,,\n,,,,,,\n" + CSV + ",,,,,,\n",
        CSV.replaceAll("(?m)^(.+)$", ",$1,,"),
        LETTERS,
        LETTERS.replace('.', ' '),
        LETTERS.replaceAll("(.)", "$1 "),
        "Tuesday\n" + LETTERS,
        "+-+-----+-+\n" + LETTERS.replaceAll("(?m)^(.)(.....)(.)$", "|$1|$2|$3|\n+-+-----+-+"),
        "ABC Path Solver Layout Version 1:\n" + LETTERS.replace('.', ' '),
        ID,
        ID.replace("mE:", "mEEdh:"));
  }

  static List<String> deals() {
    return List.of(
        PAIRS,
        PAIRS.replace("\n", ", "),
        PAIRS.replace(' ', ';'),
        PAIRS.replace(' ', '\n'),
        PAIRS.replaceAll("(.*)\n(.*)\n", "$1\t$2\n"),
        "sudoku:334243241131132422324224");
  }

  /** The same text as editors and systems save it. */
  static List<byte[]> savedAs(String text) {
    String titled = "Énigme du jour 12\n" + text;
    List<byte[]> files = new ArrayList<>();
    for (String variant :
        List.of(
            text,
            text.stripTrailing(),
            text.replace("\n", "\r\n"),
            text.replace('\n', '\r'),
            "\uFEFF" + text,
            text.toLowerCase(Locale.ROOT),
            text.indent(4),
            "\n\n" + text + "\n\n",
            text.replace("\n", "\n\n"),
            "# A comment\n" + text + "\n# And 1 more",
            titled)) {
      files.add(variant.getBytes(UTF_8));
    }
    files.add(titled.getBytes(StandardCharsets.ISO_8859_1));
    files.add(text.getBytes(StandardCharsets.UTF_16));
    files.add(("\uFEFF" + titled).getBytes(StandardCharsets.UTF_16LE));
    return files;
  }

  /** Returns each board's content, or its fault. */
  static List<Object> readAll(byte[] bytes) throws IOException {
    PuzzleReader reader = PuzzleReader.of(new ByteArrayInputStream(bytes));
    List<Object> found = new ArrayList<>();
    while (found.size() <= bytes.length + 1) {
      try {
        Optional<PuzzleEntry> entry = reader.next();
        if (entry.isEmpty()) {
          return found;
        }
        found.add(entry.get().content());
      } catch (PuzzleFormatException fault) {
        found.add(fault);
      }
    }
    throw new AssertionError("The reader does not move on in " + new String(bytes, UTF_8));
  }

  private static void assertAlwaysReadsAs(String text, Content expected) throws IOException {
    for (byte[] file : savedAs(text)) {
      assertThat(readAll(file)).as(new String(file, UTF_8)).containsExactly(expected);
    }
  }

  @ParameterizedTest
  @MethodSource("pictures")
  void readsAPictureHoweverItIsSaved(String text) throws IOException {
    assertAlwaysReadsAs(text, new Content.Trail(Fixtures.TRAIL));
  }

  @ParameterizedTest
  @MethodSource("deals")
  void readsADealHoweverItIsSaved(String text) throws IOException {
    assertAlwaysReadsAs(text, new Content.Sudoku(Fixtures.DEAL));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Deal 1",
        "Lab 1",
        "Week 3",
        "Deal A",
        "Sudoku",
        "Sudoku:",
        "Monday",
        "Numbers",
        "Sheet1",
        "Trail",
        "Easy",
        "My board",
        "2026-12-25",
        "2026-12-25 12",
        "Puzzle no. 7 (hard)"
      })
  void aShortTitleIsNeverTakenForARow(String title) {
    List<String> boards = new ArrayList<>(pictures());
    boards.addAll(deals());
    boards.addAll(
        List.of(
            SudokuFormat.board(Fixtures.board("3 . . / . . . / . . .")),
            SudokuFormat.board(Board.of(3, 3, new int[9])),
            "3 . 1\n. . .\n4 2 ."));
    for (String board : boards) {
      assertThat(Verifier.verify(title + "\n" + board)).as(board).isEqualTo(Verifier.verify(board));
    }
  }

  @Test
  void readsASavedGameHoweverItIsSaved() throws IOException {
    String text = Fixtures.resource("saves/trail-1.txt");
    SavedGame<?, ?> game = SavedGame.parseTrail(text);
    for (byte[] file : savedAs(text)) {
      assertThat(readAll(file))
          .singleElement()
          .isInstanceOfSatisfying(
              Content.SavedTrail.class,
              saved ->
                  assertThat(saved.game().text().replaceAll("(?m)^#.*\n", ""))
                      .isEqualTo(game.text()));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3 . 1\n. . .\n4 2 .",
        "3,,1\n,,\n4,2,",
        "3 0 1\n0 0 0\n4 2 0",
        "|  3|   |  1|\n|   |   |   |\n|  4|  2|   |"
      })
  void readsA3x3Board(String text) throws IOException {
    assertAlwaysReadsAs(text, new Content.SudokuBoard(Fixtures.board("3 . 1 / . . . / 4 2 .")));
  }

  @Test
  void readsAFullGridWithoutItsBorder() {
    for (int size = 4; size <= 8; size++) {
      Board grid =
          TrailSolver.complete(
                  TrailState.of(TrailGenerator.standard().withSize(size).generate(1).puzzle()))
              .orElseThrow();
      assertThat(TrailFormat.parse(TrailFormat.board(grid, Notation.NUMBERS)).givens())
          .isEqualTo(grid);
    }
  }

  static List<Arguments> faults() {
    return List.of(
        Arguments.of(PICTURE.replace("15", "l5"), 1, "\"l5\""),
        Arguments.of(PICTURE.replace("13", "1x3"), 4, "\"1x3\""),
        Arguments.of(PICTURE.replace(" 1 ", " l "), 6, "\"l\""),
        Arguments.of(PICTURE.replace("20", "26"), 3, "\"26\""),
        Arguments.of(PICTURE.replace("12  .", "12"), 3, "a row of 6 cells"),
        Arguments.of(PICTURE.substring(0, 126), 6, "6 rows"),
        Arguments.of(PICTURE.replaceAll("(?m)^12.*\n", "$0$0"), 8, "8 rows"),
        Arguments.of(TrailFormat.svg(Fixtures.TRAIL, Notation.NUMBERS), 1, "SVG drawing"),
        Arguments.of(CSV.replace("25", "#N/A"), 1, "\"#N/A\""),
        Arguments.of(CSV.replace("17", "#REF!"), 7, "\"#REF!\""),
        Arguments.of(
            "D,Q,M,L,W,I\nO,,,,,\nK,,,,,\nF,,,,A,\nE,,,,,\nV,,,,,\nR,S,U,B,J,G\n",
            7,
            "7 rows of 6 cells"),
        Arguments.of(LETTERS.replace('V', 'Z'), 1, "\"Z\""),
        Arguments.of(PAIRS.replace("3 3", "3 e"), 1, "\"e\""),
        Arguments.of(PAIRS.replace("1 1", "one one"), 5, "\"one\""),
        Arguments.of(PAIRS.replace("1 1", "1 5"), 5, "\"5\""),
        Arguments.of(PAIRS + "1\n", 13, "25 numbers"),
        Arguments.of(ID.replace("mE", "mQ"), 1, "Ascent's modes"),
        Arguments.of(ID.replace("5x5", "5x6"), 1, "expected 56"),
        Arguments.of(ID.replace("_17", ""), 1, "48 places"),
        Arguments.of("# Only a comment\n", 1, "nothing"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aTypoIsOneErrorWithItsLineAndCause(String text, int line, String cause) throws IOException {
    assertThat(readAll(text.getBytes(UTF_8)))
        .singleElement()
        .isInstanceOfSatisfying(
            PuzzleFormatException.class,
            fault -> {
              assertThat(fault.reason()).contains(cause);
              assertThat(fault.line()).isEqualTo(line);
            });
  }

  @Test
  void aBoardWithBlanksBorrowsNoRowFromTheNext() throws IOException {
    String withEmptyRow = "14,,13,15,6,12\n3,1,,,,2\n5,,,,,10\n9,,,,,\n,,,,,\n11,,8,7,4,16\n\n";
    for (String text : List.of(PICTURE.replace('.', ' '), withEmptyRow)) {
      Content board = PuzzleReader.parse(text);
      assertThat(readAll(text.repeat(2).getBytes(UTF_8))).containsExactly(board, board);
    }
  }

  @Test
  void readsMixedFormatsAndGoesOnAfterAFault() throws IOException {
    String text = String.join("\n", PICTURE, "5x5mE:1_2", ID, PAIRS, "Second picture", LETTERS);
    Content trail = new Content.Trail(Fixtures.TRAIL);
    List<Object> found = readAll(text.getBytes(UTF_8));
    assertThat(found.remove(1)).isInstanceOf(PuzzleFormatException.class);
    assertThat(found).containsExactly(trail, trail, new Content.Sudoku(Fixtures.DEAL), trail);
  }

  @ParameterizedTest
  @CsvSource({"'1', 1 MiB", "'1 2\n', 1 MiB", "'a\u0000b', binary"})
  void refusesEndlessInputWithoutReadingItAll(String unit, String cause) {
    InputStream endless =
        new InputStream() {
          private long at;

          @Override
          public int read() {
            return unit.charAt((int) (at++ % unit.length()));
          }

          @Override
          public int read(byte[] buffer, int from, int length) throws IOException {
            assertThat(at).isLessThan(4 << 20);
            return super.read(buffer, from, length);
          }
        };
    assertThatThrownBy(() -> PuzzleReader.of(endless).next())
        .isInstanceOf(PuzzleFormatException.class)
        .hasMessageContaining(cause);
  }
}
