package dev.gridpuzzle.cli.tui;

import static dev.gridpuzzle.cli.tui.VirtualScreen.DOWN;
import static dev.gridpuzzle.cli.tui.VirtualScreen.LEFT;
import static dev.gridpuzzle.cli.tui.VirtualScreen.RIGHT;
import static dev.gridpuzzle.cli.tui.VirtualScreen.UP;
import static dev.gridpuzzle.cli.tui.VirtualScreen.click;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.cli.Run;
import dev.gridpuzzle.cli.play.Autosave;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The full screen on boards that are no small squares. */
class AnyBoardScreenTest {
  private Sitting<TrailState, TrailMove> trail;

  private void open(TrailPuzzle puzzle) {
    trail = new Sitting<>(Session.ofTrail(SavedGame.of(puzzle)), new Autosave(null, null), false);
  }

  private void open(String options) {
    open(TrailGenerator.parse(options).generate(1).puzzle());
  }

  /** A 15x15 whose path runs to and fro along the rows, and lacks only the numbers in a range. */
  private void openSnake(int firstMissing, int lastMissing) {
    int[] numbers = new int[15 * 15];
    Arrays.setAll(numbers, i -> i / 15 % 2 == 0 ? i + 1 : i / 15 * 15 + 15 - i % 15);
    Arrays.setAll(
        numbers, i -> numbers[i] < firstMissing || numbers[i] > lastMissing ? numbers[i] : 0);
    open(TrailPuzzle.ofGivens(Variant.NUMBRIX, Board.of(15, 15, numbers)));
  }

  private String play(String keys) throws IOException {
    return new VirtualScreen().play(new TrailScreen(trail), keys);
  }

  private static String board(String screen, int width, int height) {
    return String.join(
        "",
        screen
            .lines()
            .skip(1)
            .limit(height)
            .map(line -> line.substring(0, Math.min(width, line.length())).stripTrailing() + "\n")
            .toList());
  }

  @Test
  void drawsHexagonsAndNamesTheCursorsCell() throws IOException {
    open(TrailFormat.parseAnyId("3x3mH:A1_2_6b5aA"));
    String screen = play(DOWN + RIGHT + "l" + DOWN + "l");
    assertThat(board(screen, 23, 8))
        .isEqualTo(
"""

      _.-'-._.-'-._
r1    | [1] | [2] |
   _.-'-._.-'-._.-'-._
r2 | [6] |  .  |  .  |
   '-._.-'-._.-'/._.-'
r3    | [5] |  . ~|
      '-._.-'-._.-'
""");
    assertThat(screen).contains("Row 3, position 2");
    assertThat(play("")).contains("Trail  Level ", "Hexagons: fill the board with 1 to 7");
  }

  @Test
  void fillsHolesAndJumpsOverThem() throws IOException {
    open(TrailFormat.parseAnyId("4x2mR:1aA7_3b6"));
    assertThat(board(play(RIGHT + RIGHT + "l"), 28, 8))
        .isEqualTo(
"""
     c1    c2    c3    c4
   +-----+-----+-----+-----+
r1 | [1] |  .  |#####| [7]~|
   |     |     |#####|     |
   +-----+-----+-----+-----+
r2 | [3] |  .  |  .  | [6] |
   |     |     |     |     |
   +-----+-----+-----+-----+
""");
  }

  @ParameterizedTest
  @CsvSource({
    "variant=hex size=5, false",
    "variant=hex size=9 shape=ring, true",
    "variant=hidoku size=5 holes=2, true"
  })
  void helpExplainsHolesOnlyWhereTheyAreDrawn(String options, boolean drawn) throws IOException {
    open(options);
    assertThat(play("").contains("###")).isEqualTo(drawn);
    TrailHelp help = new TrailHelp(trail.state().puzzle(), trail.game().notation());
    assertThat(help.pages().toString().contains("### hole")).isEqualTo(drawn);
  }

  @Test
  void followsTheCursorAndShowsWhereMoreLies() throws IOException {
    openSnake(224, 224);
    assertThat(play("")).contains("r1 | [1]", " >\n", "v  v  v").doesNotContain("<", "^", "[225]");
    assertThat(play(RIGHT.repeat(14) + DOWN.repeat(14)))
        .contains("r15<", "[223]  .  [225]|", "^  ^  ^", "c15")
        .doesNotContain(">", "v  v", "[1]");
  }

  @Test
  void aLargerTerminalShowsAllOfTheBoard() throws IOException {
    openSnake(224, 224);
    assertThat(new VirtualScreen().resizedTo(120, 40).play(new TrailScreen(trail), "c"))
        .contains("[1]", "[225]", "q quit")
        .doesNotContain(">", "v  v");
  }

  @Test
  void theCluesStayInSight() throws IOException {
    open("variant=edges size=14x11 level=1");
    Board picture = trail.state().picture();
    assertThat(play(UP.repeat(12) + LEFT.repeat(15)))
        .containsPattern(
            "(?m)^ +%s .*> +%s\\b".formatted(clue(picture, 12, 0), clue(picture, 12, 15)));
  }

  private static String clue(Board picture, int row, int column) {
    int clue = picture.numberAt(row, column);
    return clue == Board.EMPTY ? "\\." : String.valueOf(clue);
  }

  @Test
  void aHintAndAnUndoAreScrolledIntoView() throws IOException {
    openSnake(223, 224);
    assertThat(play("h")).contains("[222]");
    assertThat(play("hhhh " + UP.repeat(14) + "u")).contains("[222@ (.)   .  [225@|");
  }

  @Test
  void takesThreeDigits() throws IOException {
    openSnake(223, 224);
    String there = RIGHT.repeat(12) + DOWN.repeat(14);
    assertThat(play(there + "22")).contains("[222] 22_ ", "Typing 22_");
    assertThat(play(there + "223")).contains("[222]>223@ (.) ", "g goes to 223 and 225.");
  }

  @Test
  void gGoesToTheEndsOfTheGap() throws IOException {
    openSnake(2, 224);
    assertThat(play(" g")).contains("[225@").doesNotContain("[1]");
    assertThat(play(" gg")).contains("[1]@");
  }

  @Test
  void aClickHitsItsCellWhenScrolled() throws IOException {
    openSnake(223, 224);
    String right = click(52, 9).repeat(2);
    String down = click(30, 21).repeat(2);
    play(right + down + click(34, 19) + click(39, 19));
    assertThat(trail.game().history().moves())
        .containsExactly(new TrailMove.Place(223, new Cell(14, 12)));
  }

  @Test
  void theSolutionStaysWhileItIsScrolled() throws IOException {
    openSnake(223, 224);
    assertThat(play("vy" + RIGHT.repeat(14) + DOWN.repeat(14))).contains("[222] 223  224 [225]");
  }

  @Test
  void aCellWithHundredsOfMarksLeavesRoomForMessages() throws IOException {
    openSnake(2, 224);
    IntStream.rangeClosed(2, 224)
        .forEach(number -> trail.act(session -> session.toggleMark(number, new Cell(0, 1))));
    assertThat(play(RIGHT + "c")).contains("Marks: 2 ", "223 in all", "can still");
  }

  @Test
  void linesAreDrawnSavedAndNumbered(@TempDir Path folder) throws IOException {
    open("size=5 difficulty=easy start=3,4");
    String crossing = "l" + UP + LEFT + "l" + RIGHT + "l" + DOWN + LEFT + "l";
    assertThat(play(crossing)).contains(".-----.", "+-----X-----+", ". ~| [1] |");

    openSnake(2, 4);
    String line = "l" + (RIGHT + "l").repeat(2);
    assertThat(play(line + RIGHT + RIGHT + "l"))
        .contains("[1]---.----. ~  .   [5]!", "A line joins");
    Path save = Files.writeString(folder.resolve("game"), trail.game().text());
    assertThat(Run.typing("4 1 4\nquit\n", "play trail --save %s", save).ok())
        .contains("Your lines: row 1, column 1 to row 1, column 2; row 1, column 2 to");
    assertThat(SavedGame.parseAnyTrail(Files.readString(save)).marks().links()).hasSize(2);
    assertThat(play("n")).contains("[1]   2   >3<");
  }
}
