package dev.gridpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.cli.command.PuzzleCommand;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.io.Terminals;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "trail",
        "trail --solution --letters",
        "trail --format line --size 8",
        "trail --format json --solution --size 4",
        "trail --format abc-path",
        "sudoku",
        "sudoku --format json --difficulty expert"
      })
  void whatIsGeneratedVerifiesAndIsTheSameOnAnyThreads(String options) {
    Run one = Run.of("generate " + options + " --seed -20 --count 40 --threads 1");
    assertThat(Run.of("generate " + options + " --seed -20 --count 40 --threads 7")).isEqualTo(one);
    assertThat(one.err()).isEqualTo("Next unused seed: 20\n");
    assertThat(Run.typing(one.ok(), "verify").ok())
        .endsWith("Checked 40 boards: 40 ok, 0 not ok.\n");
  }

  @Test
  void countGivesTheLibrarysPuzzlesInSeedOrder() {
    assertThat(Run.of("generate trail --seed 5 --count 700 --format line").ok().lines())
        .isEqualTo(
            LongStream.range(5, 705)
                .mapToObj(seed -> TrailFormat.id(TrailGenerator.standard().generate(seed).puzzle()))
                .toList());
  }

  @Test
  void oneDealIsOnlyPairs() {
    Run run = Run.of("generate sudoku --seed 7");
    assertThat(run.ok()).matches("([1-4] [1-4]\n){12}");
    assertThat(run.err()).startsWith("Seed 7, ");
  }

  @Test
  void jsonHasTheDocumentedFields() {
    assertThat(
            Run.of(
                    "generate trail --seed 9223372036854775807 --size 4 --start 3,2 --difficulty hard --format json --solution")
                .ok())
        .matches(
            "\\{'kind':'trail','seed':'9223372036854775807','difficulty':'hard','id':'4x4mE:\\w+','variant':'edges','width':4,'height':4,'size':4,'start':'3,2','board':\\[(\\[[0-9,]+],?){6}],'solution':\\[(\\[[0-9,]+],?){4}]}\n"
                .replace('\'', '"'));
    assertThat(Run.of("generate sudoku --seed 1 --difficulty easy --format json").ok())
        .matches(
            "\\{'kind':'sudoku','seed':'1','difficulty':'easy','id':'sudoku:[1-4]{24}','offers':\\[(\\[[1-4],[1-4]],?){12}]}\n"
                .replace('\'', '"'));
  }

  private static Run writingTo(String error) {
    OutputStream broken =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException(error);
          }
        };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int code =
        PuzzleCommand.run(
            new Streams(InputStream.nullInputStream(), broken, err, Terminals.NONE, UTF_8),
            "generate",
            "trail",
            "--seed=1",
            "--count=1000000000000");
    return new Run(code, "", err.toString(UTF_8));
  }

  @Test
  void stopsQuietlyAtAClosedPipeAndLoudlyAtAFullDisk() {
    assertThat(writingTo("Broken pipe")).isEqualTo(new Run(0, "", ""));
    assertThat(writingTo("No space left on device").refusal()).contains("No space left");
  }

  @Test
  void outputReplacesAFileOnlyOnSuccess(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("out"), "old");
    assertThat(Run.of("convert " + Run.DEAL + " missing.txt --output %s", file).refusal())
        .contains("left as it is");
    assertThat(file).hasContent("old");
    assertThat(Run.of("generate trail --seed 1 --output %s", file).ok()).isEmpty();
    assertThat(file).hasContent(Run.of("generate trail --seed 1").ok());
    assertThat(folder.toFile().list()).containsExactly("out");
  }
}
