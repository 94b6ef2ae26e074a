package dev.gridpuzzle.cli.io;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;

/**
 * Recognises a write to a pipe whose reader has left. Java gives no error code, only a message in
 * the user's language, so this breaks a pipe of its own and compares the messages.
 */
final class BrokenPipe {
  private BrokenPipe() {}

  static boolean caused(IOException failure) {
    try (OutputStream pipe = withoutReader()) {
      pipe.write(0);
      pipe.flush();
      return false;
    } catch (IOException broken) {
      return String.valueOf(broken.getMessage()).equals(failure.getMessage());
    }
  }

  private static OutputStream withoutReader() throws IOException {
    if (File.separatorChar != '/') {
      // On Windows a Pipe is a socket, which fails in other words.
      return new ProcessBuilder("cmd", "/d", "/c", "exit")
          .start()
          .onExit()
          .join()
          .getOutputStream();
    }
    Pipe pipe = Pipe.open();
    pipe.source().close();
    return Channels.newOutputStream(pipe.sink());
  }
}
