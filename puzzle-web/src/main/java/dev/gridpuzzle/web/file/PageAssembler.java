package dev.gridpuzzle.web.file;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** A step of the build: it puts the styles, the loader and the compiled game into the HTML. */
public final class PageAssembler {
  private PageAssembler() {}

  /** Takes the folders of the page's sources and of TeaVM's output, and the file to write. */
  public static void main(String[] args) throws IOException {
    Path sources = Path.of(args[0]);
    Path compiled = Path.of(args[1]);
    StringBuilder styles = new StringBuilder();
    for (String sheet : List.of("page.css", "board.css", "dialogs.css")) {
      styles.append(Files.readString(sources.resolve(sheet)));
    }
    String page =
        Files.readString(sources.resolve("page.html"))
            .replace("/*styles*/", styles)
            .replace("/*loader*/", Files.readString(sources.resolve("loader.js")))
            .replace("/*runtime*/", Files.readString(compiled.resolve("classes.wasm-runtime.js")))
            .replace("/*game*/", packed(compiled.resolve("game.wasm")));
    Files.writeString(Path.of(args[2]), page);
  }

  private static String packed(Path file) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      Files.copy(file, gzip);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }
}
