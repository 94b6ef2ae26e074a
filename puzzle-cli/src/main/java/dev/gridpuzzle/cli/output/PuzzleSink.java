package dev.gridpuzzle.cli.output;

import java.io.IOException;

/** Takes puzzles in order. Preparing one is safe on any thread; the rest is not. */
public interface PuzzleSink {
  /** A puzzle that only remains to be written. */
  interface Prepared {
    void write() throws IOException;
  }

  Prepared prepare(Labelled puzzle);

  void finish() throws IOException;
}
