package dev.gridpuzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.testing.Rounds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the core to the answers in the files under pins/. Each file says what they mean. */
class PinsTest {
  @ParameterizedTest
  @CsvSource({
    "efforts.txt, 3000",
    "books.txt, 12",
    "saves.txt, 10",
    "boards-1.2.txt, 264",
    "books-1.2.txt, 6",
    "dailies-1.2.txt, 13",
    "saves-1.2.txt, 7"
  })
  void answersAsTheReleaseDid(String name, int count) throws IOException {
    assertThat(changed(name, count)).as("Mend the code, and never %s", name).isEmpty();
  }

  @Test
  void hintsAreAsRecorded() throws IOException {
    assertThat(changed("hints.txt", 200))
        .as("If these hints are meant to change, record them anew as hints.txt says")
        .isEmpty();
  }

  private static List<String> changed(String name, int count) throws IOException {
    Path file = Path.of("src/test/resources/pins", name);
    List<String> lines =
        Files.readAllLines(file).stream().filter(line -> !line.startsWith("#")).toList();
    assertThat(lines).hasSize(count);
    // The large boards take longest, so a quick run asks every fifth question about them.
    int stride = name.startsWith("boards") ? Rounds.of(5, 1) : 1;
    return IntStream.range(0, count / stride)
        .parallel()
        .mapToObj(i -> lines.get(i * stride))
        .filter(line -> !Pins.answered(file, line).equals(line))
        .limit(10)
        .map(line -> "\npinned: " + line + "\nnow:    " + Pins.answered(file, line))
        .toList();
  }
}
