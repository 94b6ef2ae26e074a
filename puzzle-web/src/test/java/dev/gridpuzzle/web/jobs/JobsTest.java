package dev.gridpuzzle.web.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Tutorial;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JobsTest {
  private final Jobs jobs = new Jobs(json -> json);

  private List<String> ask(String request) {
    return Jobs.fields(jobs.answer(request));
  }

  private List<List<String>> boards(String language, String text) {
    return Stream.iterate(
            ask(Jobs.inspect(language, "", text)),
            board -> board.size() > 1,
            last -> ask(Jobs.inspectNext()))
        .toList();
  }

  @Test
  void judgesEachBoardOfATextInThePlayersLanguage() {
    String text =
        "Anfang\n" + Tutorial.ID + "\n\nsudoku:19\n\n1 1 .\n. . .\n. . .\n\n1 2 .\n. . .\n. . .\n";
    List<List<String>> boards = boards("de", text);
    assertThat(boards)
        .map(board -> board.get(1))
        .containsExactly("Anfang", "Rätsel 2", "Rätsel 3", "Rätsel 4");
    assertThat(boards.get(0).get(2)).startsWith("Eine Lösung");
    assertThat(Games.id(Games.parse(boards.get(0).get(3)))).isEqualTo(Tutorial.ID);
    assertThat(boards.get(1).get(2)).contains("nicht lesen", "Textzeile 4", "1 bis 4");
    assertThat(boards.get(2).get(2)).contains("verletzt eine Regel");
    assertThat(boards.get(3).get(2)).containsPattern("\n.*1.*2.*[134]");
    assertThat(boards.subList(1, 4)).map(board -> board.get(3)).containsOnly("");
  }

  @Test
  void saysWhenBoardsAreLeftOut() {
    List<List<String>> boards = boards("en", (Tutorial.ID + "\n").repeat(60));
    assertThat(boards).hasSize(Inspector.MOST_BOARDS + 1);
    assertThat(boards.get(Inspector.MOST_BOARDS)).contains("Only the first 50 boards are shown.");
  }

  @Test
  void explainsEveryMissingNumberAndEveryRound() {
    assertThat(ask(Jobs.explain("en", Tutorial.ID))).hasSize(1 + 13).doesNotContain("");
    assertThat(ask(Jobs.explain("en", "sudoku:334243241131132422324224")).get(1))
        .startsWith("Round 0 offers 3, 3");
  }

  @Test
  void bareRowsTakeTheRuleThatThePlayerChose() {
    String game = ask(Jobs.inspect("en", "numbrix", "1 . .\n. . .\n. . 9")).get(3);
    assertThat(Games.variant(Games.parse(game))).isEqualTo(Variant.NUMBRIX);
  }

  @Test
  void answersAFailureWithItsCause() {
    assertThat(ask(Jobs.generate(PuzzleKind.TRAIL, "level=11", 1)))
        .containsExactly("A level is from 1 to 10, not 11");
  }

  @Test
  void aBoardThatIsSoundOnlyWithoutDiagonalsIsPlayedSoAndNamedByItsLevel() {
    TrailPuzzle puzzle = TrailGenerator.of(Variant.NUMBRIX, 9).withLevel(3).generate(1).puzzle();
    List<String> board = boards("en", TrailFormat.board(puzzle.givens(), Notation.NUMBERS)).get(0);
    assertThat(board.get(2)).startsWith("One solution. Level 3. It is read without diagonals");
    assertThat(Games.id(Games.parse(board.get(3)))).isEqualTo(TrailFormat.id(puzzle));
    assertThat(ask(Jobs.level(TrailFormat.id(puzzle)))).containsExactly(Jobs.DONE, "3");
  }
}
