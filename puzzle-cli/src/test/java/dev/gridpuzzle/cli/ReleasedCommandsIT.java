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
import java.lang.module.ModuleDescriptor.Version;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the same command lines in each release and in this version, and compares them.
 *
 * <p>A release gets the lines of its own file under released/, after those of earlier releases.
 * "input &lt; command" gives standard input, with / for a line end. DIR is a folder of each side's
 * own, and OLD is the release's. A printed trail is recognised only if an earlier line wrote its
 * id.
 */
@EnabledIfSystemProperty(
    named = "released",
    matches = ".+",
    disabledReason = "needs -Dreleased=FOLDER, which .ci/release builds")
@ParameterizedClass
@MethodSource("releases")
class ReleasedCommandsIT {
  private final String version;
  private final URLClassLoader release;
  private final List<String> lines = new ArrayList<>();
  private final Printed printed = new Printed();
  @TempDir Path oldFolder;
  @TempDir Path newFolder;

  static List<String> releases() {
    return Stream.of(Path.of(System.getProperty("released")).toFile().list())
        .sorted(Comparator.comparing(Version::parse))
        .toList();
  }

  ReleasedCommandsIT(String version) throws IOException {
    this.version = version;
    URL jar =
        Path.of(System.getProperty("released"), version, "lib/puzzle-cli.jar").toUri().toURL();
    release = new URLClassLoader(new URL[] {jar}, ClassLoader.getPlatformClassLoader());
    for (String upTo : releases().subList(0, releases().indexOf(version) + 1)) {
      lines.addAll(Files.readAllLines(Path.of("src/test/resources/released", upTo + ".txt")));
    }
    lines.removeIf(line -> line.isBlank() || line.startsWith("#"));
  }

  @AfterEach
  void closeTheRelease() throws IOException {
    release.close();
  }

  @Test
  void everyCommandAndFlagOfItsHelpIsReplayed() throws Exception {
    assertThat(notReplayed("")).as("in %s", version).isEmpty();
  }

  /** The command is empty or ends in a space. */
  private List<String> notReplayed(String command) throws ReflectiveOperationException {
    String help = runReleased("", command + "--help").ok();
    List<String> uses =
        lines.stream()
            .map(line -> command(line) + " ")
            .filter(use -> use.startsWith(command))
            .toList();
    List<String> missing = new ArrayList<>(uses.isEmpty() ? List.of(command) : List.of());
    for (String flag : matches("(?m)^ {6}(--[a-z-]+)", help)) {
      if (uses.stream().noneMatch(use -> use.contains(flag + " "))) {
        missing.add(command + flag);
      }
    }
    for (String below : matches("(?m)^  ([a-z]+)  ", help)) {
      missing.addAll(notReplayed(command + below + " "));
    }
    return missing;
  }

  @TestFactory
  Stream<DynamicTest> worksAsItDid() {
    return DynamicTest.stream(lines.stream(), line -> line, this::compare);
  }

  private void compare(String line) throws Exception {
    int arrow = line.indexOf(" < ");
    String input = arrow < 0 ? "" : line.substring(0, arrow).replaceAll("(?<!DIR)/", "\n") + "\n";
    String command = command(line);
    String name = line + " in " + version;

    Run before = runReleased(inFolder(input, oldFolder), inFolder(command, oldFolder));
    Run now = Run.typing(inFolder(input, newFolder), inFolder(command, newFolder));

    assertThat(now.code()).as("exit code of %s: %s", name, now.err()).isEqualTo(before.code());
    assertThat(newFolder.toFile().list())
        .as(name)
        .containsExactlyInAnyOrder(oldFolder.toFile().list());
    if (before.out().startsWith("{") || command.matches("(generate|convert|book|web)\\b.*")) {
      compareResults(name, before.out().getBytes(UTF_8), now.out().getBytes(UTF_8));
    } else if (command.startsWith("play sudoku --board sudoku:")) {
      assertThat(now.out()).as(name).endsWith(before.out().replaceFirst("(?s).*?(?=Round 0)", ""));
    }
    for (String file :
        before.code() == 0 ? matches("--output DIR/(\\S+)", command) : List.<String>of()) {
      compareResults(
          name,
          Files.readAllBytes(oldFolder.resolve(file)),
          Files.readAllBytes(newFolder.resolve(file)));
    }
    printed.learn(matches("(?m)^([0-9]x[0-9]mE:.*)", before.out()));
  }

  private void compareResults(String name, byte[] before, byte[] now) throws IOException {
    String oldText = new String(before, UTF_8);
    String newText = new String(now, UTF_8);
    if (oldText.startsWith("{")) {
      assertThat(fields(newText)).as(name).containsAll(fields(oldText));
    } else if (oldText.startsWith("<!doctype html>")) {
      String set = "(<div id=\"set\".*?</div>)";
      assertThat(matches(set, newText)).as(name).hasSize(1).isEqualTo(matches(set, oldText));
    } else if (Printed.isPrint(before)) {
      assertThat(printed.describe(now)).as(name).isEqualTo(printed.describe(before));
    } else {
      assertThat(newText).as(name).isEqualTo(oldText);
    }
  }

  private static String command(String line) {
    return line.replaceFirst(".* < ", "");
  }

  private static List<String> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }

  private String inFolder(String text, Path folder) {
    return text.replace("DIR/", folder + "/").replace("OLD/", oldFolder + "/");
  }

  private Run runReleased(String input, String command) throws ReflectiveOperationException {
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
