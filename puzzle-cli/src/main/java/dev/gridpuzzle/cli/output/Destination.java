package dev.gridpuzzle.cli.output;

import dev.gridpuzzle.cli.io.AtomicFile;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Standard output or the {@code --output} file, which keeps its old content until the commit. */
public final class Destination implements AutoCloseable {
  private final Streams streams;
  private final @Nullable File name;
  private final @Nullable AtomicFile file;

  public Destination(Streams streams, @Nullable File name) {
    this.streams = streams;
    this.name = name;
    try {
      this.file =
          name == null || name.getPath().equals("-")
              ? null
              : new AtomicFile(AtomicFile.path(name.getPath()));
    } catch (IOException failed) {
      throw Failure.cannot(
          "write " + ("".equals(String.valueOf(name)) ? "--output" : name), failed);
    }
  }

  public OutputStream stream() {
    return file == null ? streams.out() : file.stream();
  }

  public boolean isFile() {
    return file != null;
  }

  public boolean isSameFileAs(String other) {
    return name != null && AtomicFile.isSameFile(name.getPath(), other);
  }

  public boolean wouldReplace() throws IOException {
    return file != null && file.wouldReplace();
  }

  public void commit() throws IOException {
    if (file == null) {
      streams.flush();
    } else {
      file.commit();
    }
  }

  public RuntimeException failed(IOException cause) {
    return file == null ? Streams.outputFailed(cause) : Failure.cannot("write " + name, cause);
  }

  @Override
  public void close() {
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException cause) {
      throw failed(cause);
    }
  }
}
