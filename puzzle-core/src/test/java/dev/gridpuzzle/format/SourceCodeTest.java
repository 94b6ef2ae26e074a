package dev.gridpuzzle.format;

import static dev.gridpuzzle.format.ChoosingTest.WITHOUT_BORDER;
import static dev.gridpuzzle.format.ChoosingTest.onlyFault;
import static dev.gridpuzzle.format.ChoosingTest.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards as programs keep them. */
class SourceCodeTest {
  /** Writes each row in place of the @, with a mark for its empty cells. */
  private static String rows(String row, String empty, String between) {
    return ChoosingTest.HIDATO
        .lines()
        .map(cells -> row.replace("@", cells.replace(" ", ", ").replace(".", empty)))
        .collect(Collectors.joining(between));
  }

  /** On each line an array with @ for its rows, a row with @ for its cells, and an empty cell. */
  private static final String LANGUAGES =
      """
          [@]                                     ~ [@]            ~ null
          puzzle = [@,]                           ~ [@]            ~ None
          puzzle = (@)                            ~ (@)            ~ 0
          grid = np.array([@], dtype=np.int32)    ~ [@]            ~ 0
          return [@];                             ~ [@]            ~ ''
          const level: number[][] = [@];          ~ [@]            ~ "."
          grid: [@],                              ~ [@]            ~ undefined
          static int b[6][6] = {@};               ~ {@}            ~ 0
          int[][] b = new int[][] {@};            ~ new int[] {@}  ~ 0
          var b = new int[,] {@};                 ~ { @ }          ~ 0
          var b = List.of(@);                     ~ List.of(@)     ~ 0
          val b = arrayOf(@)                      ~ intArrayOf(@)  ~ 0
          b := [][]int{@}                         ~ {@}            ~ 0
          let b: [[u8; 6]; 6] = [@];              ~ [@]            ~ 0
          let b = vec![@];                        ~ vec![@]        ~ 0
          board = [@]                             ~ [@] /* 1, 2 */ ~ nil
          """;

  static List<String> arrays() {
    List<String> arrays = new ArrayList<>();
    for (String language : LANGUAGES.lines().toList()) {
      String[] parts = language.split(" *~ *", -1);
      arrays.add(parts[0].replace("@", rows(parts[1], parts[2], ", ")) + "\n");
      arrays.add(
          parts[0].replace("@", "\n" + rows("  " + parts[1], parts[2], ", // 1 2\n") + "\n")
              + "\n");
    }
    return arrays;
  }

  @ParameterizedTest
  @MethodSource("arrays")
  void readsANestedArrayOnOneLineOrMany(String text) throws IOException {
    assertThat(read(text)).containsExactly(WITHOUT_BORDER);
    assertThat(read(text + text)).containsExactly(WITHOUT_BORDER, WITHOUT_BORDER);
  }

  @Test
  void readsRowsKeptAsStrings() throws IOException {
    String rows = ChoosingTest.HIDATO.strip().replace("\n", "\",\n    \"");
    assertThat(read("String[] input = {\"" + rows + "\"};")).containsExactly(WITHOUT_BORDER);
    assertThat(read("board = \"\"\"\n" + ChoosingTest.HIDATO + "\"\"\""))
        .containsExactly(WITHOUT_BORDER);
  }

  @ParameterizedTest
  @ValueSource(strings = {", ", ",\n", ", # next\n\n"})
  void eachBoardOfAListGetsItsOwnResult(String between) throws IOException {
    String board = "[" + rows("[@]", "0", ", ") + "]";
    String damaged = board.replace("27, ", "");
    List<Object> found = read("levels = [" + String.join(between, board, damaged, board) + "]");
    assertThat(found).hasSize(3).startsWith(WITHOUT_BORDER).endsWith(WITHOUT_BORDER);
    assertThat(found.get(1).toString()).contains("a row of 5 cells");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-1", "'X'", "\"#\"", "XX"})
  void aHoleLeavesNoRoomForTheLastNumber(String blocked) throws IOException {
    String text = "[" + rows("[@]", "0", ",\n").replace("27", blocked) + "]";
    assertThat(onlyFault(text).reason()).contains("without its holes");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\n  \"kind\": \"trail\",\n",
        "[[1, 0, 0, 4],\n [0, 7,\n",
        "{\"board\": [\n  [1, 0,\n"
      })
  void whatIsCutShortHidesNoBoardAfterIt(String cut) throws IOException {
    List<Object> found = read(cut + "\n" + ChoosingTest.HIDATO);
    assertThat(found).hasSize(2).endsWith(WITHOUT_BORDER);
    assertThat(found.get(0)).isInstanceOf(PuzzleFormatException.class);
  }
}
