package dev.gridpuzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Writes random boards in every layout and damages one character. The reader must then give the
 * same board, the board that the text now shows, or one error; and the boards round it unharmed.
 */
class MisreadTest {
  /** For a longer search, set the system property misread.boards. */
  private static final int BOARDS = Integer.getInteger("misread.boards", 25);

  private static final int DAMAGES = 30;
  private static final String NOISE = "0123456789 \n\n\t.,;|-_#\"[]{}xXalO?";

  @ParameterizedTest
  @EnumSource(Spelling.class)
  void readsEveryBoardAloneAndAmongOthers(Spelling spelling) throws IOException {
    Random random = new Random(spelling.name().hashCode());
    for (int i = 0; i < BOARDS; i++) {
      Sample sample = spelling.sample(random);
      String text = spelling.write(sample.rows());
      assertThat(read(text)).as(text).containsExactly(sample.content());
      assertThat(PuzzleReader.parse(text, sample.form())).as(text).isEqualTo(sample.content());
      if (sample.form() != BoardForm.DEAL) {
        assertThat(read(text + "\n" + text))
            .as(text)
            .containsExactly(sample.content(), sample.content());
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Spelling.class)
  @Tag("slow")
  void oneDamagedCharacterIsNeverMisread(Spelling spelling) throws IOException {
    Random random = new Random(spelling.name().hashCode());
    List<String> misread = new ArrayList<>();
    for (int i = 0; i < BOARDS; i++) {
      Sample sample = spelling.sample(random);
      Neighbour above = Neighbour.random(random);
      Neighbour below = Neighbour.random(random);
      for (int j = 0; j < DAMAGES; j++) {
        String damaged = damage(spelling, sample, random);
        // A board on one line may have become a comment, which among others is nothing at all.
        boolean alone = j % 2 == 0 || spelling.shownBy(damaged).isEmpty();
        String text = alone ? damaged : above.text() + "\n" + damaged + "\n" + below.text();
        List<Object> found = read(text);
        List<Object> results = alone ? found : found.subList(1, Math.max(1, found.size() - 1));
        boolean unharmed =
            alone
                || (found.get(0).equals(above.content())
                    && found.get(found.size() - 1).equals(below.content()));
        if (!unharmed || !isHonest(results, sample, spelling, damaged)) {
          misread.add(damaged + "in " + text + "gave " + found + "\n");
        }
      }
    }
    assertThat(misread).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"DOTS", "DASHES", "TWO_SIZES", "ONE_SIZE", "CROSSED_SIZE", "TITLED"})
  void readsGridsOfAnySizeThatTouch(Spelling spelling) throws IOException {
    Random random = new Random(spelling.name().hashCode());
    StringBuilder text = new StringBuilder();
    List<Object> written = new ArrayList<>();
    for (int i = 0; i < 4 * BOARDS; i++) {
      Sample sample = Sample.random(BoardForm.BORDERLESS, random);
      text.append(spelling.write(sample.rows()));
      written.add(sample.content());
    }
    assertThat(read(text.toString())).isEqualTo(written);
  }

  /**
   * Damage that makes a blank line or a title leaves two blocks, or three in double-spaced text,
   * which may get an error each.
   */
  private static boolean isHonest(
      List<Object> results, Sample sample, Spelling spelling, String damaged) {
    if (results.size() == 1 && results.get(0) instanceof Content content) {
      return content.equals(sample.content())
          || Optional.of(content).equals(sample.meaningOf(spelling.shownBy(damaged)))
          || isDealOfAllDigits(content, damaged);
    }
    return !results.isEmpty()
        && results.size() <= (spelling == Spelling.DOUBLE_SPACED ? 3 : 2)
        && results.stream().allMatch(PuzzleFormatException.class::isInstance);
  }

  /** A 3x3 board that has lost a line end may be nothing but a list of numbers from 1 to 4. */
  private static boolean isDealOfAllDigits(Content content, String text) {
    return content instanceof Content.Sudoku deal
        && text.lines().count() < 3
        && deal.puzzle().toString().replaceAll("\\D", "").equals(text.replaceAll("[\\s,;]", ""));
  }

  /** A whole board in any layout. It is no deal, since two deals in a row are one. */
  private record Neighbour(String text, Content content) {
    static Neighbour random(Random random) {
      List<Spelling> spellings = List.of(Spelling.values());
      Spelling spelling = spellings.get(random.nextInt(spellings.size()));
      Sample sample = spelling.sample(random);
      return sample.form() == BoardForm.DEAL
          ? random(random)
          : new Neighbour(spelling.write(sample.rows()), sample.content());
    }
  }

  /** Drops, adds or changes one character before the last line end. */
  static String damage(Spelling spelling, Sample sample, Random random) {
    String text = spelling.write(sample.rows());
    int at = random.nextInt(spelling.startOfBoard(text), text.length() - 1);
    int how = random.nextInt(3);
    String noise = how == 0 ? "" : String.valueOf(NOISE.charAt(random.nextInt(NOISE.length())));
    return text.substring(0, at) + noise + text.substring(how == 1 ? at : at + 1);
  }

  private static List<Object> read(String text) throws IOException {
    return ReadingTest.readAll(text.getBytes(UTF_8));
  }
}
