package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What only a real process shows: descriptors, signals and locales.
 *
 * <p>No test may start Java with standard output or error closed. Its own lib/modules would take
 * that number, so a fault in the program would destroy the JDK.
 */
@EnabledOnOs(OS.LINUX)
class ProcessIT {
  private static final String CONVERT =
      "./puzzle convert sudoku:" + "12".repeat(12) + " --format line";
  private static final String LINE = "sudoku:" + "12".repeat(12) + "\n";

  @TempDir static Path folder;

  @BeforeAll
  static void unpack() throws IOException {
    Shell.unpackArchive(folder);
    Files.createSymbolicLink(folder.resolve("link"), Path.of("/dev/stdout"));
    Files.createSymbolicLink(folder.resolve("descriptors"), Path.of("/proc/self/fd"));
  }

  /** JUnit warns of links that lead out of its folder. */
  @AfterAll
  static void deleteTheLinks() throws IOException {
    Files.delete(folder.resolve("link"));
    Files.delete(folder.resolve("descriptors"));
  }

  private static Run shell(String command) throws IOException, InterruptedException {
    return Shell.run(folder, command);
  }

  @ParameterizedTest
  @CsvSource({
    "/dev/stdout, 1",
    "/dev/stderr, 2",
    "/dev/fd/7, 7",
    "link, 1",
    "descriptors/7, 7",
    "/proc/thread-self/fd/1, 1",
    "log, 1",
    "log, 2"
  })
  void anOpenFileIsWrittenToAndNeverReplaced(String name, int number) throws Exception {
    shell(
            "{ echo old >&%s; %s --output %s; echo new >&%1$s; } %1$s>log"
                .formatted(number, CONVERT, name))
        .ok();
    assertThat(folder.resolve("log")).hasContent("old\n" + LINE + "new\n");
  }

  @ParameterizedTest
  @CsvSource({"/dev/stdout, 1", "/dev/stderr, 2", "/dev/stdin, 0", "/dev/fd/7, 7", "/dev/fd/77, 7"})
  void aDescriptorThatIsNotOpenForWritingIsRefused(String name, int number) throws Exception {
    Run run = shell("echo old >kept; %s --output %s %s<kept".formatted(CONVERT, name, number));
    assertThat(run.refusal()).contains(number == 2 ? "" : "closed, or open only for reading");
    assertThat(folder.resolve("kept")).hasContent("old\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/dev/stdout", "empty"})
  void aSaveNeverTakesThePlaceOfStandardOutput(String name) throws Exception {
    assertThat(shell("./puzzle play sudoku --save " + name + " >empty").refusal())
        .contains("in use as standard output");
    assertThat(folder.resolve("empty")).isEmptyFile();
  }

  @Test
  void theLauncherLeavesJavaNoClosedStream() throws Exception {
    String standIn = "#!/bin/sh\nseen=$(readlink /proc/$$/fd/[012]); echo $seen >seen\n";
    Path java = Files.createDirectories(folder.resolve("stand-in/bin")).resolve("java");
    assertThat(Files.writeString(java, standIn).toFile().setExecutable(true)).isTrue();
    assertThat(shell("JAVA_HOME=stand-in ./puzzle <&- >&- 2>&-; cat seen").ok())
        .isEqualTo("/dev/null /dev/null /dev/null\n");
    assertThat(shell("./puzzle play sudoku <&-").refusal()).contains("input: it is closed");
  }

  @Test
  void signalsLeaveNoPileOfDraftsAndALiveOneIsSpared() throws Exception {
    String script =
        """
        mkdir drafts
        begin() {
          ./puzzle convert --output drafts/$1 <&5 2>/dev/null &
          until ls -A drafts | grep -vxF "$known" | grep -q scratch; do sleep 0.05; done
          known=$(ls -A drafts)
        }
        count() { ls -A drafts | grep -c scratch; }
        mkfifo silent; exec 5<>silent; known=none
        begin a; ./puzzle generate trail --output drafts/other 2>/dev/null; count
        kill -KILL $!; wait; count
        begin b; count
        kill -TERM $!; wait; count; ls drafts
        """;
    assertThat(shell(script).ok()).isEqualTo("1\n1\n1\n0\nother\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"LANG=xx_YY.UTF-8", "LC_CTYPE=UTF-8", "LANG=C.UTF-8 LC_TIME=xx_YY"})
  void accentsSurviveALocaleThatIsNotInstalled(String setting) throws Exception {
    String script =
        "name=$'\\xc3\\xa9.svg'; env -u LC_ALL -u LC_CTYPE %s ./puzzle generate trail --seed 1"
            + " --format svg --title $'Gr\\xc3\\xb6\\xc3\\x9fe' --output $name && cat $name && rm $name";
    Run run = shell(script.formatted(setting));
    assertThat(run.ok()).contains("Größe");
    assertThat(run.err()).isEmpty();
  }

  @Test
  void aLatin1LocaleInSpanishGetsItsBytesAndAQuietClosedPipe() throws Exception {
    assumeTrue(
        shell("mkdir locales && localedef -i es_ES -f ISO-8859-1 locales/es_ES").code() == 0,
        "needs the sources of the locales");
    String puzzle = "env LOCPATH=$PWD/locales LC_ALL=es_ES ./puzzle ";
    assertThat(shell(puzzle + "generate trail --seed 7 --count 1000000000000 | head -n 1"))
        .isEqualTo(new Run(0, "# Seed 7, medium, size 5, start 3,4\n", ""));
    assertThat(shell(puzzle + "$'\\xe9' 2>&1 | iconv -f ISO-8859-1 -t UTF-8").out())
        .contains("'é'");
  }
}
