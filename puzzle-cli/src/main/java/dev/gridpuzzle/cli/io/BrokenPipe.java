package dev.gridpuzzle.cli.io;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;

/**
 * Recognises a write to a pipe whose reader has left. Java gives only the system's sentence, in the
 * user's language, so this breaks a pipe of its own and compares.
 */
final class BrokenPipe {
  private BrokenPipe() {}

  static boolean caused(IOException failure) {
    String sentence = String.valueOf(failure.getMessage());
    if (sentence.equals("Broken pipe")) {
      return true;
    }
    try {
      if (File.separatorChar == '/') {
        writeToClosedPipe();
      } else {
        writeToEndedProcess();
      }
    } catch (IOException broken) {
      return sentence.equals(broken.getMessage());
    }
    return false;
  }

  private static void writeToClosedPipe() throws IOException {
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (Pipe.SinkChannel sink = pipe.sink()) {
      sink.write(ByteBuffer.allocate(1));
    }
  }

  /** On Windows a {@link Pipe} is a socket, which fails in other words. */
  private static void writeToEndedProcess() throws IOException {
    Process ended = new ProcessBuilder("cmd", "/d", "/c", "exit").start().onExit().join();
    try (OutputStream input = ended.getOutputStream()) {
      input.write(0);
    }
  }
}
