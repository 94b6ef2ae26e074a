package dev.gridpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateAnyBoardTest {
  @TempDir Path folder;

  private Path file(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "", ".txt"), text);
  }

  private static TrailPuzzle made(String options, Object... arguments) {
    return TrailFormat.parseAny(Run.of("generate trail --seed 3 " + options, arguments).ok());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --variant edges --size 6x6 --level 2   | size=6 level=2
          --size 9                               | variant=edges size=9
          --size 12X4 --difficulty hard          | variant=edges size=12x4 difficulty=hard
          --variant hidato                       | variant=hidoku size=9
          --variant hex --size 9 --start 2,1     | variant=hex size=9 start=2,1
          --shape Honeycomb --size 5x4           | variant=hex size=5x4
          --shape heart --level 4                | variant=hidoku size=11x11 shape=heart level=4
          --holes 4 --size 6 --symmetric         | variant=hidoku size=6 holes=4 givens=symmetric
          --variant numbrix --hide-ends --size 6 | variant=numbrix size=6 ends=hidden
          """)
  void theCommandAndAGameGiveTheLibrarysPuzzle(String flags, String options) throws IOException {
    TrailPuzzle wanted = TrailGenerator.parse(options).generate(3).puzzle();
    Path save = folder.resolve("game.txt");

    Run.typing("\nquit\n", "play trail --seed 3 --save %s " + flags, save).ok();
    Run resumed = Run.typing("quit\n", "play trail --seed 3 --save %s " + flags, save);

    assertThat(made(flags)).isEqualTo(wanted);
    assertThat(Files.readString(save)).contains("puzzle " + TrailFormat.id(wanted));
    assertThat(resumed.ok()).contains("Enter move: ");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"--variant numbrix", "--size 9", "--shape heart", "--holes 3", "--hide-ends"})
  void aSaveOfAnotherBoardIsNotResumed(String other) {
    Path save = folder.resolve("game.txt");
    Run.typing("quit\n", "play trail --shape ring --save %s", save).ok();

    assertThat(Run.of("play trail --save %s " + other, save).refusal()).contains("disagrees");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--variant hex --size 6x6 --holes 12 --symmetric --level 3",
        "--variant hex --size 3x4 --holes 4",
        "--variant hidoku --size 4",
        "--variant hidoku --size 7 --solution",
        "--variant numbrix --size 2x5",
        "--size 3"
      })
  void aFileOfManyReadsBackAsTheSamePuzzles(String flags) {
    String command = "generate trail --seed 1 --count 60 ";
    String text = Run.of(command + flags).ok();

    assertThat(text).startsWith("# Seed 1, ").contains("\n# variant ");
    assertThat(Run.typing(text, "convert --format line").ok())
        .isEqualTo(
            Run.of(command + flags.replace("--solution", "--threads 1") + " --format line").ok());
  }

  @Test
  void jsonHoldsTheOptionsAndThreadsChangeNothing() {
    String command =
        "generate trail --variant hex --size 5 --level 4 --seed 1 --count 30 --format json";
    String one = Run.of(command + " --threads 1").ok();

    assertThat(one.lines())
        .hasSize(30)
        .allMatch(line -> line.contains("\"options\":\"variant=hex size=5 level=4\""));
    assertThat(Run.of(command + " --threads 3").ok()).isEqualTo(one);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "...X\n.X..\n....\n",
        "\uFEFF# A boot\r\n\r\n  \u2026x \r\n  .x..\r\n  \u2026.",
        " .  .  . XX\n . XX  .  .\n .  .  .  .\n",
        "\".\",\".\",\".\",\"X\"\n.,X,.,.\n.;.;.;.\n,,,\n",
        "XXXXXX\nX...XX\nX.X..X\nX....X\n"
      })
  void aDrawnShapeIsReadHoweverItIsSaved(String drawing) throws IOException {
    TrailPuzzle wanted =
        TrailGenerator.parse("variant=hidoku shape=...X/.X../....").generate(3).puzzle();

    assertThat(made("--shape %s", file(drawing))).isEqualTo(wanted);
    assertThat(made("--shape %s", Files.writeString(folder.resolve("wide"), drawing, UTF_16)))
        .isEqualTo(wanted);
  }

  @Test
  void hexagonsAreDrawnWithAnIndentOrAsAHoneycomb() throws IOException {
    assertThat(made("--variant hex --shape %s", file(" . . .\n. . X .\n . . .\n")))
        .isEqualTo(TrailGenerator.parse("variant=hex shape=X.../..X./...X").generate(3).puzzle());
    assertThat(made("--variant hex --shape %s", file("....\n....\n....\n")))
        .isEqualTo(made("--variant hex --size 4x3"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .../..       | :2: This row has 2 places, but the first has 3
          ..#/...      | :1: Found "#"
          ..  ../..... | :1: Found ".."
          X,,,X/.,.,.  | :1: Found a blank field
          ' '          | holds no shape
          XX/XX        | two cells or more
          ..X../..X..  | separate parts
          """)
  void aFaultyDrawingIsRefusedWithItsCause(String drawing, String cause) throws IOException {
    assertThat(Run.of("generate trail --shape %s", file(drawing.replace('/', '\n'))).refusal())
        .contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --shape hart                     | 2 | is not one of arrow
          --variant edges --shape ring     | 2 | --shape ring: A board with border clues
          --variant numbrix --start 1,2    | 2 | --start 1,2: Parity
          --variant hex --start 1,6        | 2 | that row has positions 1 to 5
          --shape heart --symmetric        | 2 | --symmetric: Symmetric givens
          --size 21 --level 1              | 2 | --level 1: Levels end
          --shape ring --size 40x20 --format svg | 2 | Choose a smaller board or larger paper
          --variant numbrix --size 2 --level 5 --count 9 | 1 | Choose another level
          """)
  void whatCannotBeMadeSaysWhatToChange(String flags, int code, String advice) {
    Run run = Run.of("generate trail --seed 1 " + flags);

    assertThat(run.code()).isEqualTo(code);
    assertThat(run.err()).contains(advice);
    assertThat(run.out()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"'', edges", "' --variant numbrix', numbrix", "' --variant hidoku', hidoku"})
  void aPathOfAnyShapeBecomesAPuzzle(String flag, String variant) throws IOException {
    Path path = file("1 2 3 4 5\n10 9 8 7 6\n11 12 13 14 15\n");

    TrailPuzzle puzzle = made("--level 2 --path %s" + flag, path);

    assertThat(puzzle.variant().label()).isEqualTo(variant);
    assertThat(TrailSolver.analyze(puzzle).solutions())
        .containsExactly(Board.of(3, 5, 1, 2, 3, 4, 5, 10, 9, 8, 7, 6, 11, 12, 13, 14, 15));
  }

  @Test
  void aBookReadsItsShapeOnlyBeforeItWrites() throws IOException {
    Path file = file(".....\n".repeat(5));

    Run run = Run.of("book --format svg --seed 1 --count 2 --shape %s --output %s", file, file);

    assertThat(run.code()).as(run.err()).isZero();
    assertThat(run.err()).contains("2 generated, 5x5 hidoku");
  }

  @Test
  void aBookThatFindsNoSuchPuzzleNamesItsOwnSeed() {
    Run run =
        Run.of(
            "book --format svg --seed 7 --count 20 --variant hidoku --size 4 --level 6 --symmetric");

    assertThat(run.code()).isEqualTo(1);
    assertThat(run.err()).contains("found no puzzle of level 6").doesNotContain("Seed 0 ");
  }

  @Test
  void eachChapterOfABookHasItsOwnBoard() {
    Run run =
        Run.of(
            "book --format svg --seed 1 --count 2 --symmetric --size 6 --chapter A --variant hidoku --level 3 --chapter B --hide-ends");

    assertThat(run.ok()).contains("<svg");
    assertThat(run.err())
        .contains("A: 2 generated, 6x6 hidoku, level 3.", "B: 2 generated, 6x6, any");
  }

  @Test
  void onlyATrailIsPlayedInAVariant() {
    assertThat(Run.of("play trail --help").ok()).contains("--as", "--variant");
    assertThat(Run.of("play sudoku --help").ok()).contains("--as").doesNotContain("--variant");
  }
}
