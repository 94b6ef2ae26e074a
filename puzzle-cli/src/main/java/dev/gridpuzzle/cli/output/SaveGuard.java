package dev.gridpuzzle.cli.output;

import dev.gridpuzzle.cli.io.AtomicFile;
import dev.gridpuzzle.format.text.Encoding;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Keeps {@code --output} off a saved game. It looks only for the first line of one, so that a save
 * which is damaged, or from a newer release, is kept too.
 */
final class SaveGuard implements AtomicFile.Guard {
  /** A save may begin with 1 MiB of comments, which is twice that in UTF-16. */
  private static final int SEARCHED_BYTES = (2 << 20) + 100;

  @Override
  public void check(Path file) throws IOException {
    if (!Files.isReadable(file)) {
      return;
    }
    String text;
    try (InputStream in = Files.newInputStream(file)) {
      text = Encoding.decode(in.readNBytes(SEARCHED_BYTES)).toLowerCase(Locale.ROOT);
    }
    if (text.contains("gridpuzzle")
        && Pattern.compile("(?m)^[^\\w\\r\\n]{0,80}gridpuzzle\\W+saved\\W+game")
            .matcher(text)
            .find()) {
      throw new IOException(
          "it holds a saved game, whose moves would be lost. Name another file, or delete it first");
    }
  }
}
