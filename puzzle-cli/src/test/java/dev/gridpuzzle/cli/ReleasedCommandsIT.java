package dev.gridpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the same command lines in the last release and in this version, and compares them. */
@EnabledIfSystemProperty(
    named = "released",
    matches = ".+",
    disabledReason = "needs -Dreleased=FOLDER, which .ci/release builds")
class ReleasedCommandsIT {
  @TempDir static Path oldFolder;
  @TempDir static Path newFolder;
  private static URLClassLoader release;

  @BeforeAll
  static void loadTheRelease() throws IOException {
    URL jar = Path.of(System.getProperty("released"), "lib/puzzle-cli.jar").toUri().toURL();
    release = new URLClassLoader(new URL[] {jar}, ClassLoader.getPlatformClassLoader());
  }

  @AfterAll
  static void closeTheRelease() throws IOException {
    release.close();
  }

  static Stream<String> commandLines() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/released/commands.txt")).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"));
  }

  @ParameterizedTest
  @MethodSource("commandLines")
  void worksAsItDid(String line) throws Exception {
    int arrow = line.indexOf(" < ");
    String input = arrow < 0 ? "" : line.substring(0, arrow).replaceAll("(?<!DIR)/", "\n") + "\n";
    String command = line.substring(arrow < 0 ? 0 : arrow + 3);

    Run before = runReleased(inFolder(input, oldFolder), inFolder(command, oldFolder));
    Run now = Run.typing(inFolder(input, newFolder), inFolder(command, newFolder));

    assertThat(now.code()).as("exit code of %s: %s", line, now.err()).isEqualTo(before.code());
    if (before.out().startsWith("{")) {
      assertThat(fields(now.out())).as(line).containsAll(fields(before.out()));
    } else if (command.startsWith("generate") || command.startsWith("convert")) {
      assertThat(now.out()).as(line).isEqualTo(before.out());
    } else if (command.startsWith("play sudoku --board")) {
      assertThat(now.out()).as(line).endsWith(before.out().replaceFirst("(?s).*?(?=Round 0)", ""));
    }
  }

  private static String inFolder(String text, Path folder) {
    return text.replace("DIR/", folder + "/").replace("OLD/", oldFolder + "/");
  }

  private static Run runReleased(String input, String command) throws ReflectiveOperationException {
    Class<?> terminals = release.loadClass("dev.gridpuzzle.cli.io.Terminals");
    Class<?> streams = release.loadClass("dev.gridpuzzle.cli.io.Streams");
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Object inMemory =
        streams
            .getConstructor(InputStream.class, OutputStream.class, OutputStream.class, terminals)
            .newInstance(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                out,
                err,
                terminals.getField("NONE").get(null));
    Object code =
        release
            .loadClass("dev.gridpuzzle.cli.command.PuzzleCommand")
            .getMethod("run", streams, String[].class)
            .invoke(null, inMemory, command.split(" ", -1));
    return new Run((Integer) code, out.toString(UTF_8), err.toString(UTF_8));
  }

  /**
   * Lists each field with its value. Sentences may be reworded and a trail may be explained by
   * other steps, so those fields count only by name and type.
   */
  private static Set<String> fields(String jsonLines) throws IOException {
    Set<String> fields = new TreeSet<>();
    try (JsonParser json = new JsonFactory().createParser(jsonLines)) {
      for (JsonToken token; (token = json.nextToken()) != null; ) {
        if (token.isScalarValue()) {
          String path = json.getParsingContext().pathAsPointer(true).toString();
          boolean free = path.matches(".*/(message|source|steps/.*)");
          fields.add(
              free
                  ? path.replaceAll("(?<=.)/[0-9]+", "/*") + " is a " + token
                  : path + " = " + token + " " + json.getText());
        }
      }
    }
    return fields;
  }
}
