package dev.gridpuzzle.cli.io;

import dev.gridpuzzle.format.text.Encoding;
import dev.gridpuzzle.format.text.TextSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;

/** Reads a short file that a person has typed, in whichever encoding it was saved. */
public final class SmallText {
  private SmallText() {}

  /** Takes what the file should be, such as "a shape", for the error if it is too long. */
  public static String read(String name, String kind) throws IOException {
    return Encoding.decode(bytes(name, kind));
  }

  public static byte[] bytes(String name, String kind) throws IOException {
    try (InputStream in = Files.newInputStream(AtomicFile.path(name))) {
      byte[] bytes = in.readNBytes(TextSource.LIMIT + 1);
      if (bytes.length > TextSource.LIMIT) {
        throw new Failure(name + " is over 1 MiB, which is too long for " + kind + ".");
      }
      return bytes;
    }
  }
}
