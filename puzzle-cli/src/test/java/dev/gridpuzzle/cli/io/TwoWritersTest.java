package dev.gridpuzzle.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Threads of one process take turns without the lock file, so only two processes test it. */
class TwoWritersTest {
  private static final int WRITES = 200;

  @TempDir Path folder;

  @Test
  void neitherProcessOverwritesWhatItHasNotSeen() throws Exception {
    Path file = Files.writeString(folder.resolve("tally"), "");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classes = System.getProperty("java.class.path");
    ProcessBuilder writer =
        new ProcessBuilder(java, "-cp", classes, Writer.class.getName(), file.toString());
    Process first = writer.start();
    Process second = writer.start();
    assertThat(first.waitFor()).isZero();
    assertThat(second.waitFor()).isZero();
    assertThat(file).hasSize(2 * WRITES);
    assertThat(folder.toFile().list()).containsExactly("tally");
  }

  /** Adds to a tally one stroke at a time, and tries again if the other process was faster. */
  static final class Writer {
    public static void main(String[] args) throws IOException {
      Path file = Path.of(args[0]);
      for (int done = 0; done < WRITES; ) {
        String seen = Files.readString(file);
        try (AtomicFile atomic = new AtomicFile(file, path -> requireUnchanged(path, seen))) {
          atomic.stream().write((seen + "|").getBytes(UTF_8));
          atomic.commit();
          done++;
        } catch (IllegalStateException overtaken) {
          // The next round reads the file again.
        }
      }
    }

    private static void requireUnchanged(Path file, String seen) throws IOException {
      if (!Files.readString(file).equals(seen)) {
        throw new IllegalStateException("changed");
      }
    }

    private Writer() {}
  }
}
