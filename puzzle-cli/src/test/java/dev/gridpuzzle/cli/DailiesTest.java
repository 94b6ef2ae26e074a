package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Series;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailiesTest {
  @TempDir Path folder;

  private Path out() {
    return folder.resolve("out");
  }

  private Run run(String options) {
    return Run.of("dailies --output %s " + options, out());
  }

  private String schedule(String text) throws IOException {
    return " --schedule " + Files.writeString(folder.resolve("week.txt"), text);
  }

  private List<String[]> index() throws IOException {
    List<String> lines = Files.readAllLines(out().resolve("index.csv"));
    assertThat(lines.get(0)).isEqualTo("date,id,variant,size,level");
    return lines.stream().skip(1).map(line -> line.split(",", -1)).toList();
  }

  @Test
  void paperHasThePuzzlesOfTheWebsite() throws IOException {
    run("--from 2028-02-20 --days 40 --format svg --seed 1887"
            + schedule("sat --variant numbrix --size 7x4"))
        .ok();
    List<String> week = new ArrayList<>(Series.STANDARD.week());
    week.set(5, "variant=numbrix size=7x4");

    assertThat(out().toFile().list())
        .hasSize(82)
        .contains("2028-02-29.svg", "2028-03-30-answer.svg");
    assertThat(index()).hasSize(40);
    for (String[] row : index()) {
      Daily day = Daily.parse(row[0]).orElseThrow();
      var puzzle = new Series(1887, week).game(day).history().start().puzzle();
      boolean saturday = day.weekday() == 5;
      assertThat(row)
          .endsWith(
              TrailFormat.id(puzzle),
              saturday ? "numbrix" : "edges",
              saturday ? "7x4" : "5x5",
              "" + TrailSolver.analyze(puzzle).level().orElseThrow());
      assertThat(out().resolve(row[0] + ".svg"))
          .hasContent(Run.of("convert %s --format svg --bare", row[1]).ok());
    }
  }

  @Test
  void aPuzzleFillsItsColumnAndItsAnswerIsThirtyMillimetres() throws IOException {
    run("--from 2027-01-01 --paper 60x200mm --dpi 254").ok();
    assertThat(ImageIO.read(out().resolve("2027-01-01.png").toFile()).getWidth()).isEqualTo(600);
    assertThat(ImageIO.read(out().resolve("2027-01-01-answer.png").toFile()).getWidth())
        .isEqualTo(300);
  }

  @ParameterizedTest
  @CsvSource({"5, 10, false", "9, 6, false", "10, 6, true"})
  void anAnswerIsReadableOrIsMadeLarger(int size, double points, boolean larger)
      throws IOException {
    Run run =
        run(
            "--from 2027-01-01 --format pdf"
                + schedule("fri --variant hidoku --difficulty easy --size " + size));
    run.ok();
    try (Pdf answer = new Pdf(out().resolve("2027-01-01-answer.pdf"))) {
      var solution =
          TrailSolver.analyze(TrailFormat.parseAnyId(index().get(0)[1])).solutions().get(0);
      assertThat(answer.text())
          .isEqualTo(
              String.join(
                  " ",
                  solution.cells().stream().map(cell -> "" + solution.numberAt(cell)).toList()));
      assertThat(answer.smallestText).isGreaterThanOrEqualTo(points);
      assertThat(answer.document.getPage(0).getMediaBox().getWidth() > 85.1).isEqualTo(larger);
      assertThat(run.err().contains("larger than --answer-paper")).isEqualTo(larger);
    }
  }

  @Test
  void aSecondRunAddsToTheIndexAndReplacesOnlyItsOwnFiles() throws IOException {
    run("--from 2027-01-02 --days 2 --format svg").ok();
    String old = index().get(0)[1];
    assertThat(run("--from 2027-01-01 --days 2 --format svg --seed 5").err())
        .contains("From 2027-01-02 on, 1 day had another puzzle");
    assertThat(index())
        .map(row -> row[0])
        .containsExactly("2027-01-01", "2027-01-02", "2027-01-03");
    assertThat(index().get(1)[1]).isNotEqualTo(old);

    Path mine = Files.writeString(out().resolve("2027-03-01-answer.svg"), "mine");
    assertThat(run("--from 2027-01-01 --days 60 --format svg").refusal())
        .contains("2027-03-01-answer.svg");
    assertThat(mine).hasContent("mine");
    assertThat(index()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({
    "--from 2027-02-29, not a date",
    "--from 1.2.2027, not a date",
    "--from 9999-12-31 --days 2, 1000 to 9999",
    "--from 2027-01-01 --days 0, from 1 to 3660",
    "--from 2027-01-01 --format svg --dpi 90, --dpi needs",
    "--from 2027-01-01 --paper 40x40in, pixels across",
    "--from 2027-01-01 --paper 30x30mm --large-print, 2027-01-01: The page is too small"
  })
  void aRefusalNamesItsCauseAndWritesNothing(String options, String cause) {
    assertThat(run(options).refusal()).contains(cause);
    assertThat(folder).isEmptyDirectory();
  }
}
