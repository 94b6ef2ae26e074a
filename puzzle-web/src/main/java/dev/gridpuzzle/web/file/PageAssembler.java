package dev.gridpuzzle.web.file;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** A step of the build: it puts in place of each {{name}} in a template the file of that name. */
public final class PageAssembler {
  private static final Pattern INCLUDE = Pattern.compile("\\{\\{([\\w.-]+)}}");
  private static final Pattern REM = Pattern.compile("([0-9.]*[0-9])rem");

  private final Path sources;
  private final Path compiled;
  private final String teavmVersion;

  private PageAssembler(Path sources, Path compiled, String teavmVersion) {
    this.sources = sources;
    this.compiled = compiled;
    this.teavmVersion = teavmVersion;
  }

  /**
   * Takes the folders of the sources, of TeaVM's output and of the classes, and TeaVM's version.
   */
  public static void main(String[] args) throws IOException {
    PageAssembler assembler = new PageAssembler(Path.of(args[0]), Path.of(args[1]), args[3]);
    Path metaInf = Files.createDirectories(Path.of(args[2], "META-INF"));
    Files.writeString(metaInf.resolve("NOTICE"), assembler.part("grid-puzzle-notices.txt"));
    Path out = Path.of(args[2], "dev/gridpuzzle/web/file");
    Files.writeString(out.resolve("page.html"), assembler.part("page.html"));
    for (String name : SiteFiles.NAMES) {
      Path source = assembler.sources.resolve("site").resolve(name);
      Path target = out.resolve("site").resolve(name);
      Files.createDirectories(target.getParent());
      if (SiteFiles.isText(name)) {
        Files.writeString(target, assembler.filled(source));
      } else {
        Files.write(target, Files.readAllBytes(source));
      }
    }
  }

  private String part(String name) throws IOException {
    return switch (name) {
      case "game.wasm" -> packed(compiled.resolve(name));
      case "classes.wasm-runtime.js" -> Files.readString(compiled.resolve(name));
      case "page-styles" -> stylesWith("page.css");
      case "element-styles" -> inPixels(stylesWith("element.css"));
      case "grid-puzzle.css", "grid-puzzle-notices.txt" ->
          filled(sources.resolve("site").resolve(name));
      case "teavm-version" -> teavmVersion;
      // TeaVM's jars hold no NOTICE, so the build stops at a new version until its copy is checked.
      case "teavm-notice" -> part("teavm-" + teavmVersion + ".txt");
      default -> filled(sources.resolve(name.endsWith(".txt") ? "notices" : "page").resolve(name));
    };
  }

  private String stylesWith(String layout) throws IOException {
    return part("game.css") + part("board.css") + part("dialogs.css") + part(layout);
  }

  /** A rem is the size of type of the host's page, which many sites set to 10 pixels. */
  private static String inPixels(String styles) {
    return REM.matcher(styles).replaceAll(rem -> 16 * Double.parseDouble(rem.group(1)) + "px");
  }

  private String filled(Path template) throws IOException {
    StringBuilder text = new StringBuilder();
    Matcher include = INCLUDE.matcher(Files.readString(template));
    while (include.find()) {
      include.appendReplacement(text, Matcher.quoteReplacement(part(include.group(1))));
    }
    return include.appendTail(text).toString();
  }

  private static String packed(Path file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      Files.copy(file, gzip);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }
}
