package dev.gridpuzzle.cli.output;

import static java.nio.file.StandardOpenOption.WRITE;

import dev.gridpuzzle.cli.io.AtomicFile;
import dev.gridpuzzle.cli.io.Descriptor;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Standard output, or what {@code --output} names. A regular file keeps its old content until the
 * commit. A descriptor, device or pipe is only written to.
 */
public final class Destination implements AutoCloseable {
  /** Writes all that a command makes. */
  public interface Results {
    void writeTo(OutputStream out) throws IOException;
  }

  private final @Nullable File name;
  private OutputStream stream;
  private boolean standardOutput = true;
  private @Nullable AtomicFile file;
  private @Nullable Closeable opened;

  public Destination(Streams streams, @Nullable File name) {
    this.name = name;
    this.stream = streams.out();
    if (name != null && !name.getPath().equals("-")) {
      try {
        open(AtomicFile.path(name.getPath()), streams);
      } catch (IOException failed) {
        throw Failure.cannot("write " + (name.getPath().isEmpty() ? "--output" : name), failed);
      }
    }
  }

  private void open(Path path, Streams streams) throws IOException {
    Descriptor descriptor = Descriptor.behind(path).orElse(null);
    standardOutput = descriptor != null && descriptor.is(Descriptor.OUTPUT);
    if (descriptor == null && (!Files.exists(path) || Files.isRegularFile(path))) {
      file = new AtomicFile(path, new SaveGuard());
      opened = file;
      stream = file.stream();
    } else if (descriptor != null && descriptor.is(Descriptor.ERROR)) {
      stream = new BufferedOutputStream(streams.err());
    } else if (!standardOutput) {
      OutputStream device =
          descriptor != null ? descriptor.open() : Files.newOutputStream(path, WRITE);
      opened = device;
      stream = new BufferedOutputStream(device, 1 << 16);
    }
  }

  /** Writes the results and commits them. */
  public void write(Results results) {
    try {
      results.writeTo(stream);
      commit();
    } catch (IOException cause) {
      throw failed(cause);
    }
  }

  public OutputStream stream() {
    return stream;
  }

  /** Tells whether the results go anywhere but to standard output. */
  public boolean isFile() {
    return !standardOutput;
  }

  public boolean wouldReplace() throws IOException {
    return file != null && file.wouldReplace();
  }

  public void commit() throws IOException {
    if (file == null) {
      stream.flush();
    } else {
      file.commit();
    }
  }

  public RuntimeException failed(IOException cause) {
    return standardOutput ? Streams.outputFailed(cause) : Failure.cannot("write " + name, cause);
  }

  @Override
  public void close() {
    try {
      if (opened != null) {
        opened.close();
      }
    } catch (IOException cause) {
      throw failed(cause);
    }
  }
}
