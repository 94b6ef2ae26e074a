package dev.gridpuzzle.verify;

import static dev.gridpuzzle.testing.Fixtures.PICTURE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.testing.Fixtures;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class VerifierTest {
  private static String save(String id, String moves) {
    return "gridpuzzle saved game 1\npuzzle " + id + "\n" + moves.replace(", ", "\n") + "\nend\n";
  }

  static List<Arguments> boards() {
    String deal = SudokuFormat.id(Fixtures.DEAL);
    String trail = "4x4mE:G1_2_3_4B8_7_6_5B9_10_11_12BdG";
    return List.of(
        Arguments.of(PICTURE, Verdict.UNIQUE, "One solution"),
        Arguments.of(PICTURE.replaceAll("\\b[12][0-5]\\b", " ."), Verdict.MULTIPLE, "differ in"),
        Arguments.of(
            "4x4mE:D2B1cBdBdBdG",
            Verdict.UNSOLVABLE,
            "the given 1 in row 1, column 1; the clue 2 in column 4"),
        Arguments.of("8x8mE:Kb7c47aBg30Bf41aBhBe1bBhBhBe15bK", Verdict.UNDECIDED, "step limit"),
        Arguments.of(PICTURE.replace("25", "24"), Verdict.ILLEGAL, "The clue 24 stands twice"),
        Arguments.of("1 2 3 4\n8 7 6 5\n9 10 11 12\n16 15 14 13", Verdict.SOLVED, "full"),
        Arguments.of(
            "1 2 3 4\n5 6 7 8\n9 10 11 12\n16 15 14 13", Verdict.ILLEGAL, "5 must touch 4"),
        Arguments.of(save(trail, "place 13 3 3"), Verdict.IN_PROGRESS, "can still"),
        Arguments.of(
            save(trail, "place 13 3 2, place 16 3 0, erase 16"),
            Verdict.DEAD_END,
            "Move 1 spoiled it: 13 in row 4, column 3"),
        Arguments.of(
            save(trail, "place 13 3 3, place 14 3 2, place 15 3 1, place 16 3 0"),
            Verdict.SOLVED,
            "complete"),
        Arguments.of(save(trail, "place 13 3 0"), Verdict.ILLEGAL, "Move 1, on line 3"),
        Arguments.of(deal, Verdict.WINNABLE, "no pass"),
        Arguments.of("sudoku:" + "1".repeat(24), Verdict.UNWINNABLE, "No way"),
        Arguments.of("3 4 1\n4 2 3\n3 4 2", Verdict.SOLVED, "full"),
        Arguments.of("3 3 1\n4 2 3\n3 4 2", Verdict.ILLEGAL, "row 0, column 0 and row 0, column 1"),
        Arguments.of("3 . 1\n. . .\n. . .", Verdict.IN_PROGRESS, "can still"),
        Arguments.of(". 1 .\n2 . 3\n. 4 .", Verdict.DEAD_END, "No numbers"),
        Arguments.of(save(deal, "place 3 0 0"), Verdict.IN_PROGRESS, "round 1"),
        Arguments.of(
            save(deal, "place 3 0 1, place 4 1 0, pass, place 2 1 2, place 1 2 1, pass"),
            Verdict.DEAD_END,
            "Move 5, in round 4"),
        Arguments.of(save(deal, "place 3 0 0, pass, pass, pass, pass"), Verdict.LOST, "round 4"),
        Arguments.of("3 3 4", Verdict.UNREADABLE, "3 numbers"));
  }

  @ParameterizedTest
  @MethodSource("boards")
  void givesTheVerdictAndItsCause(String text, Verdict verdict, String cause) {
    Report report = Verifier.verify(text);
    assertThat(report.verdict()).isEqualTo(verdict);
    assertThat(report.message()).contains(cause);
    assertThat(report.violations().isEmpty()).isEqualTo(verdict != Verdict.ILLEGAL);
  }

  @Test
  void onlySoundBoardsAndFairlyEndedGamesAreOk() {
    assertThat(Stream.of(Verdict.values()).filter(Verdict::isOk).map(Verdict::label))
        .containsExactly("unique", "winnable", "solved", "in-progress", "lost");
  }
}
