package dev.gridpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.xpath.XPathFactory;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.xml.sax.InputSource;

/** Nothing of others ships without its licence. See "Notices" in docs/architecture.md. */
@DisabledOnOs(OS.WINDOWS)
class NoticesIT {
  @TempDir static Path folder;
  private static Path home;

  @BeforeAll
  static void unpack() throws IOException {
    Shell.unpackArchive(folder);
    home = folder.resolve("my games");
  }

  private static List<Path> files(Path root, String regex) throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      return all.filter(Files::isRegularFile)
          .filter(file -> root.relativize(file).toString().matches(regex))
          .toList();
    }
  }

  static List<Path> libraries() throws IOException {
    return files(home.resolve("lib"), "(?!puzzle-).*");
  }

  @ParameterizedTest
  @MethodSource("libraries")
  void aLibraryHasALicenceAndAllTheTextsOfItsJar(Path jar) throws IOException {
    Path texts = home.resolve("licenses/" + jar.getFileName().toString().replace(".jar", ""));
    assertThat(texts).isDirectoryRecursivelyContaining("glob:**LICENSE*");
    try (FileSystem zip = FileSystems.newFileSystem(jar)) {
      for (Path text :
          files(zip.getPath("/"), "(?i).*(licen[cs]e|notice|copying|pl-\\d).*(?<!\\.class)")) {
        assertThat(texts.resolve(text.toString().substring(1)))
            .hasBinaryContent(Files.readAllBytes(text));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("libraries")
  void theFontsOfALibraryAreNamedWithTheirVersions(Path jar) throws IOException {
    String notices = Files.readString(home.resolve("NOTICES.txt")).replaceAll("\\s+", " ");
    try (FileSystem zip = FileSystems.newFileSystem(jar)) {
      for (Path file : files(zip.getPath("/"), ".*\\.ttf")) {
        try (TrueTypeFont font =
            new TTFParser().parse(new RandomAccessReadBuffer(Files.readAllBytes(file)))) {
          String version = font.getNaming().getName(5, 3, 1, 0x409);
          assertThat(notices).contains(font.getNaming().getFontFamily(), version);
        }
      }
    }
  }

  @Test
  void theSiteThePageAndTheArchiveCarryTheGamesNotices() throws Exception {
    Shell.run(folder, "./puzzle site --output site && ./puzzle web --output page.html").ok();
    String notices = Files.readString(folder.resolve("site/grid-puzzle-notices.txt"));
    assertThat(notices)
        .containsPattern("TeaVM \\d+\\.\\d+")
        .contains("Alexey Andreev", "END OF TERMS AND CONDITIONS", "UNICODE LICENSE")
        .doesNotContain("-->");
    assertThat(folder.resolve("page.html")).content(UTF_8).contains("<!--\n" + notices + "-->");
    assertThat(files(home, "licenses/puzzle-web-.*"))
        .singleElement()
        .satisfies(file -> assertThat(file).content(UTF_8).isEqualTo(notices));
  }

  @Test
  void theGameIsCompiledFromNothingThatItsNoticesOmit() throws Exception {
    // Annotations leave no code in the game.
    String others =
        "/*/*/*[name()='dependency'][not(*[name()='scope']='test')]/*[name()='groupId']"
            + "[.!='dev.gridpuzzle' and .!='org.teavm' and .!='org.jetbrains']";
    for (String module : List.of("../puzzle-core", "../puzzle-web")) {
      InputSource pom = new InputSource(module + "/pom.xml");
      assertThat(XPathFactory.newInstance().newXPath().evaluate(others, pom)).as(module).isEmpty();
      // TeaVM takes these packages from ThreeTen and JZlib, which have licences of their own.
      // DailyTrails needs one of them, so the game must not use it.
      for (Path source :
          files(Path.of(module, "src/main/java"), "(?!.*(/web/file/|DailyTrails)).*")) {
        assertThat(source)
            .content(UTF_8)
            .doesNotContain("java.time.", "java.util.zip.", "DailyTrails.");
      }
    }
  }
}
