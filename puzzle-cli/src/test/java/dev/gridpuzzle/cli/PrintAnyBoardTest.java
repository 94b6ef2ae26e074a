package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Paper for boards that are no small squares. */
class PrintAnyBoardTest {
  private static final String HEXAGON = "3x3mH:A1_2_6b5aA";
  private static final String LADDER = "12x2mO:1k24k";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"convert --solution --format pdf %s %s", "book --board %s --board %s"})
  void ownBoardsShowTheirRuleTheirLevelAndTheirAnswer(String command) throws IOException {
    String verdict = Run.of("verify %s", LADDER).ok();
    try (Pdf pdf = Pdf.of(folder, command, HEXAGON, LADDER)) {
      assertThat(pdf.text())
          .contains("Hexagons", "Sides only", "24 23 22 21 20 19 18 17 16 15 14 13")
          .contains("2 Level " + verdict.replaceFirst("(?s).*Level (\\d+).*", "$1"))
          .doesNotContain("Graded", "easy");
    }
  }

  @Test
  void aPngHasTheProportionsOfItsBoard() throws IOException {
    Path file = folder.resolve("oblong.png");
    Run.of("generate trail --seed 1 --size 8x3 --format png --dpi 72 --output %s", file).ok();
    BufferedImage png = ImageIO.read(file.toFile());

    assertThat(png.getWidth() + "x" + png.getHeight()).isEqualTo("480x240");
  }

  @Test
  void aSetForTheBrowserHoldsAnyBoard() {
    assertThat(Run.of("convert --format html %s %s", HEXAGON, LADDER).ok())
        .contains(HEXAGON, LADDER);
  }

  @ParameterizedTest
  @CsvSource({
    "--variant hex --shape heart --level 4, 'Seed 5, level 4'",
    "--variant numbrix --hide-ends --difficulty hard, 'Seed 5, hard'",
    "--size 7x4 --level 2, 'Seed 5, level 2'",
    "--size 9 --holes 6 --level 3, Level 3"
  })
  void aSeedIsPrintedOnlyIfItGivesTheBoardAgain(String options, String label) {
    String text = Run.of("generate trail --seed 5 " + options).ok();

    assertThat(Run.typing(text, "convert --format svg").ok()).contains(">" + label + "<");
    assertThat(Run.typing(text.replace("Seed 5", "Seed 6"), "convert --format svg").ok())
        .contains(">Level ")
        .doesNotContain("Seed");
  }
}
