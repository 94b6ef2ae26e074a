package dev.gridpuzzle.cli.output;

import java.io.IOException;

/** Writes puzzles in a format. Any thread may prepare one, but only one thread writes them. */
public interface PuzzleSink {
  /** A puzzle that only remains to be written. */
  interface Prepared {
    void write() throws IOException;
  }

  Prepared prepare(Labelled puzzle);

  /** Writes what was held back until the last puzzle. */
  default void finish() throws IOException {}
}
