package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.format.TrailFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands on boards that are no small squares. */
class AnyBoardCommandsTest {
  private static final String NUMBRIX = "1,0,0\n0,5,4\n0,0,9\n";
  private static final String HEXAGON = "3x3mH:A1_2_6b5aA";
  private static final String HOLED = "4x2mR:1aA7_3b6";
  private static final String LADDER = "12x2mO:1k24k";

  @Test
  void theVerdictNamesTheOptionForNumbrix() {
    assertThat(Run.typing(NUMBRIX, "verify").out()).contains("multiple", "(--variant numbrix)");
    assertThat(Run.typing(NUMBRIX, "verify --variant hidato").out())
        .contains("multiple")
        .doesNotContain("numbrix");
    assertThat(Run.typing(NUMBRIX, "solve --variant numbrix").ok())
        .endsWith(" 1  2  3\n 6  5  4\n 7  8  9\n");
    assertThat(Run.of("verify --as deal --variant hex").refusal()).contains("contradicts");
  }

  @ParameterizedTest
  @ValueSource(strings = {HEXAGON, HOLED, LADDER, "3x2mE:A1DcBc6E"})
  void everyFormatReadsBackWithNoOption(String id) {
    String line = Run.of("convert --format line %s", id).ok();
    for (String options : List.of("", " --solution", " --letters", " --format json --solution")) {
      String written = Run.of("convert %s" + options, id).ok();
      assertThat(Run.typing(written, "convert --format line").ok()).as(written).isEqualTo(line);
    }
    assertThat(Run.typing(Run.of("solve --explain %s", id).out(), "verify").ok())
        .contains(": solved:");
  }

  @Test
  void jsonHasTheVariantAndTheHoles() {
    assertThat(Run.of("convert --format json --solution %s", HEXAGON).ok().replace('"', '\''))
        .contains(
            "'variant':'hex','width':3,'height':3,",
            "'board':[[-1,1,2],[6,0,0],[5,0,-1]]",
            "'solution':[[-1,1,2],[6,7,3],[5,4,-1]]")
        .doesNotContain("'size'");
    assertThat(Run.of("verify --format json %s", LADDER).ok())
        .contains("\"variant\":\"numbrix\",\"width\":12,\"height\":2");
    String noId = "{'variant':'hex','board':[[-1,1,2],[6,0,0],[5,0,-1]]}".replace('\'', '"');
    assertThat(Run.typing(noId, "convert --format line").ok()).isEqualTo(HEXAGON + "\n");
  }

  @Test
  void aPlayerIsToldOfTheOtherVariant(@TempDir Path folder) throws IOException {
    Path grid = Files.writeString(folder.resolve("grid.csv"), NUMBRIX);
    assertThat(Run.typing("quit\n", "play trail --board %s", grid).err())
        .contains("--variant numbrix");
    assertThat(Run.typing("quit\n", "play trail --board %s --variant numbrix", grid).ok())
        .contains("not diagonally");
  }

  @Test
  void aHexagonIsTypedByItsPositionInItsRow() {
    assertThat(
            Run.typing("hint\n3 1 3\n3 2 3\n4 r3 p2\n7 2 2\n", "play trail --board %s", HEXAGON)
                .ok())
        .contains("   1   2\n 6   .   .\n   5   .\n", "position", "The board has no cell there.")
        .endsWith("You win!!\n");
  }

  @Test
  void aLargeGameIsSavedAndResumed(@TempDir Path folder) throws IOException {
    Path save = folder.resolve("game.txt");
    assertThat(
            Run.typing("12 1 12\n1212\nquit\n", "play trail --board %s --save %s", LADDER, save)
                .ok())
        .contains("is not a move");
    assertThat(Files.readString(save))
        .startsWith("gridpuzzle saved game 3")
        .contains("place 12 0 11");
    assertThat(Run.typing("where 13\nquit\n", "play trail --save %s", save).ok())
        .contains("13 can go in row 1, column 11; row 2, column 12.");
  }

  @ParameterizedTest
  @ValueSource(strings = {HEXAGON, HOLED, LADDER})
  void aCopyOfTheTerminalsDrawingIsTheSameBoard(String id) {
    String screen = Run.on(Run.TERMINAL, "quit\n", "play trail --board %s", id).ok();
    String drawing =
        screen.substring(screen.lastIndexOf("---\n\n") + 5, screen.indexOf("Enter move"));
    String variant = TrailFormat.parseAnyId(id).variant().label();
    assertThat(Run.typing(drawing, "convert --format line --variant " + variant).ok())
        .as(drawing)
        .isEqualTo(id + "\n");
  }

  @Test
  void aGridOneRowShortOfASquareIsConvertedWithAWarning() {
    assertThat(Run.typing("1 . . .\n. . . .\n. . . 9\n", "convert --format line").err())
        .contains("a row may be missing");
    assertThat(Run.typing("4x3\n1 . . .\n. . . .\n. . . 9\n", "convert --format line").err())
        .isEmpty();
  }
}
