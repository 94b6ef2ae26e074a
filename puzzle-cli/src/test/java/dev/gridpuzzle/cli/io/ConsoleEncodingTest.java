package dev.gridpuzzle.cli.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.cli.Run;
import dev.gridpuzzle.cli.command.PuzzleCommand;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleEncodingTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  private void runInLatin1(Terminals terminals, byte[] input, String... args) {
    PuzzleCommand.run(
        new Streams(new ByteArrayInputStream(input), out, err, terminals, ISO_8859_1), args);
  }

  @ParameterizedTest
  @CsvSource({
    "native.encoding=ISO-8859-1, ISO-8859-1",
    "native.encoding=ANSI_X3.4-1968, UTF-8",
    "native.encoding=no such thing, UTF-8",
    "native.encoding=Cp1252;sun.stdout.encoding=cp850, IBM850",
    "native.encoding=Cp1252;stdout.encoding=cp437, IBM437"
  })
  void followsTheLocaleOrTheCodePage(String properties, String charset) throws IOException {
    Properties system = new Properties();
    system.load(new StringReader(properties.replace(';', '\n')));
    assertThat(ConsoleEncoding.of(system, Run.TERMINAL)).isEqualTo(Charset.forName(charset));
  }

  @Test
  void aTerminalIsReadAndWrittenInItsEncoding() {
    runInLatin1(Run.TERMINAL, "Größe\n".getBytes(ISO_8859_1), "play", "sudoku");
    assertThat(out.toString(ISO_8859_1)).contains("\"Größe\" is not a number");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "ISO-8859-1"})
  void aScriptMayBeInEitherEncodingAndItsResultsAreUtf8(String charset) {
    runInLatin1(Terminals.NONE, "Größe\n".getBytes(Charset.forName(charset)), "play", "sudoku");
    assertThat(out.toString(UTF_8)).contains("\"Größe\" is not a number");
  }

  @Test
  void messagesAreInTheConsolesEncoding() {
    runInLatin1(Terminals.NONE, new byte[0], "größe");
    assertThat(err.toString(ISO_8859_1)).contains("'größe'");
  }

  @Test
  void anArgumentThatLostCharactersDrawsAWarning() {
    assertThat(Run.of("generate trail --format svg --title Gr\uFFFDe").err())
        .contains("this locale cannot read");
  }
}
