package dev.gridpuzzle.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class SizeIT {
  @Test
  void theReadmesProgramIsUnder80KilobytesOfGzippedJavaScript() throws IOException {
    String readme = Files.readString(Path.of("../README.md"));
    int start = readme.indexOf("```java") + "```java".length();
    assertThat(Files.readString(Path.of("src/main/java/dev/gridpuzzle/platforms/TwoLines.java")))
        .containsIgnoringWhitespaces(readme.substring(start, readme.indexOf("```", start)));

    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(zipped)) {
      Files.copy(Path.of(System.getProperty("built"), "browser/two-lines.js"), gzip);
    }
    System.out.println(
        "The README's program is " + zipped.size() + " bytes of gzipped JavaScript.");
    assertThat(zipped.size()).isLessThan(80_000);
  }
}
