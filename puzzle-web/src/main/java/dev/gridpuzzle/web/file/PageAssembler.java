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

  private final Path sources;
  private final Path compiled;

  private PageAssembler(Path sources, Path compiled) {
    this.sources = sources;
    this.compiled = compiled;
  }

  /** Takes the folders of the page's sources and of TeaVM's output, and the file to write. */
  public static void main(String[] args) throws IOException {
    PageAssembler assembler = new PageAssembler(Path.of(args[0]), Path.of(args[1]));
    Files.writeString(Path.of(args[2]), assembler.part("page.html"));
  }

  private String part(String name) throws IOException {
    return switch (name) {
      case "game.wasm" -> packed(compiled.resolve(name));
      case "classes.wasm-runtime.js" -> Files.readString(compiled.resolve(name));
      default -> filled(sources.resolve(name));
    };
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
