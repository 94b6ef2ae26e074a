package dev.gridpuzzle.web.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Tutorial;
import java.util.List;
import org.junit.jupiter.api.Test;

class JobsTest {
  private static List<String> ask(String request) {
    return Jobs.fields(Jobs.answer(request, json -> json));
  }

  @Test
  void judgesEachBoardOfATextInThePlayersLanguage() {
    String text = Tutorial.ID + "\n\nsudoku:19\n\n1 1 .\n. . .\n. . .\n\n1 2 .\n. . .\n. . .\n";
    List<String> fields = ask(Jobs.inspect("de", text));
    assertThat(fields).hasSize(9).startsWith(Jobs.DONE);
    assertThat(fields.get(1)).startsWith("Eine Lösung");
    assertThat(Games.id(Games.parse(fields.get(2)))).isEqualTo(Tutorial.ID);
    assertThat(fields.get(3)).contains("nicht lesen", "Textzeile 3", "1 bis 4");
    assertThat(fields.get(5)).contains("verletzt eine Regel");
    assertThat(fields.get(7)).containsPattern("\n.*1.*2.*[134]");
    assertThat(List.of(fields.get(4), fields.get(6), fields.get(8))).containsOnly("");
  }

  @Test
  void saysWhenBoardsAreLeftOut() {
    List<String> fields = ask(Jobs.inspect("en", (Tutorial.ID + "\n").repeat(60)));
    assertThat(fields)
        .hasSize(2 * Inspector.MOST_BOARDS + 3)
        .contains("Only the first 50 boards are shown.");
  }

  @Test
  void explainsEveryMissingNumberAndEveryRound() {
    assertThat(ask(Jobs.explain("en", Tutorial.ID))).hasSize(1 + 13).doesNotContain("");
    assertThat(ask(Jobs.explain("en", "sudoku:334243241131132422324224")).get(1))
        .startsWith("Round 0 offers 3, 3");
  }

  @Test
  void answersAFailureWithItsCause() {
    assertThat(ask(Jobs.generate(true, "level=11", 1)))
        .containsExactly("A level is from 1 to 10, not 11");
  }
}
