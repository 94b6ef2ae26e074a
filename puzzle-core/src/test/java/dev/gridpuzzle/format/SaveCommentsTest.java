package dev.gridpuzzle.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.testing.Fixtures;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A saved game among other text keeps the comments that are its own. */
class SaveCommentsTest {
  private static final String SAVE =
      "gridpuzzle saved game 1\n# Größe “inside”\npuzzle "
          + Fixtures.ID
          + "\nplace 2 3 1 // beside\nend\n";

  private static List<List<String>> comments(String text) throws IOException {
    List<List<String>> comments = new ArrayList<>();
    for (Object found : ChoosingTest.read(text)) {
      if (found instanceof Content.SavedTrail saved) {
        comments.add(saved.game().comments());
      }
    }
    return comments;
  }

  @Test
  void aFileOfOneGameKeepsWhatTheStrictParserKeeps() throws IOException {
    String text = "# above\n\nMy game\n# 2\n" + SAVE + "# below\n\n# far below";
    assertThat(comments(text)).containsExactly(SavedGame.parseTrail(text).comments());
    assertThat(comments(text).get(0))
        .containsExactly(
            "# above",
            "# My game",
            "# 2",
            "# Größe “inside”",
            "// beside",
            "# below",
            "# far below");
  }

  @Test
  void aCommentBetweenBoardsGoesToTheOneThatItTouches() throws IOException {
    String text =
        Fixtures.PICTURE
            + "# picture's\n\n# a\n"
            + SAVE
            + "# b\n\n# c\n"
            + SAVE
            + "\n# id's\n"
            + Fixtures.ID;
    assertThat(comments(text))
        .containsExactly(
            List.of("# a", "# Größe “inside”", "// beside", "# b"),
            List.of("# c", "# Größe “inside”", "// beside"));
  }
}
