package dev.gridpuzzle.cli.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Stands in for a standard input that was closed, where Java would read one of its own files. */
final class ClosedInput extends InputStream {
  /**
   * Tells whether standard input was closed. The launcher says so. Without the launcher, the sign
   * is that descriptor 0 holds the first file that Java opened.
   */
  static boolean wasClosedAtStart() {
    String told = System.getProperty("puzzle.input");
    return told != null
        ? told.equals("closed")
        : Descriptor.INPUT.isOpenOn(Path.of(System.getProperty("java.home"), "lib", "modules"));
  }

  @Override
  public int read() throws IOException {
    throw new IOException("it is closed");
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    return read();
  }
}
