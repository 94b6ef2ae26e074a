package dev.gridpuzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.verify.Verifier;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FuzzTest {
  private static final String NOISE = "0123456789 .,;|\n\n\t-#_:\"aAxZ{}\u001B\u009Bé";

  @Property(seed = "13", tries = 1000)
  void anyBytesGiveAVerdictOrTheParseException(@ForAll byte[] bytes) throws IOException {
    assertJudged(bytes);
  }

  @Property(seed = "14", tries = 2500)
  void aDamagedFileGivesAVerdictOrTheParseException(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<String> files = new ArrayList<>(ReadingTest.pictures());
    files.addAll(ReadingTest.deals());
    files.add(SudokuFormat.board(Fixtures.board("3 . 1 / . . . / 4 2 .")));
    files.addAll(Collections.nCopies(3, Fixtures.resource("saves/trail-1.txt")));
    files.addAll(Collections.nCopies(3, Fixtures.resource("saves/sudoku-1.txt")));
    StringBuilder text = new StringBuilder(files.get(random.nextInt(files.size())));
    text.append(random.nextBoolean() ? "" : "\n" + files.get(random.nextInt(files.size())));
    for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
      int at = random.nextInt(text.length() + 1);
      int cut = random.nextInt(8) == 0 ? random.nextInt(40) : random.nextInt(2);
      text.replace(
          at,
          at + cut,
          random.nextInt(3) == 0
              ? ""
              : String.valueOf(NOISE.charAt(random.nextInt(NOISE.length()))));
    }
    assertJudged(text.toString().getBytes(UTF_8));
  }

  private static void assertJudged(byte[] bytes) throws IOException {
    assertThat(ReadingTest.readAll(bytes))
        .isNotEmpty()
        .map(
            found ->
                found instanceof Content content
                    ? Verifier.verify(content).message()
                    : ((PuzzleFormatException) found).getMessage())
        .allSatisfy(message -> assertThat(message).isNotBlank().doesNotContainPattern("\\p{Cc}"));
  }
}
