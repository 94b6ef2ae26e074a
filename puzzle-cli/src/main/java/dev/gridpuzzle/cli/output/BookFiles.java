package dev.gridpuzzle.cli.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gridpuzzle.cli.io.AtomicFile;
import dev.gridpuzzle.cli.io.Failure;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The files of a book's inside and its cover. Both are replaced, or neither. */
public final class BookFiles implements AutoCloseable {
  private final String names;
  private final AtomicFile inside;
  private final AtomicFile cover;

  public BookFiles(@Nullable File inside, File cover) {
    if (inside == null || inside.getPath().equals("-") || cover.getPath().equals("-")) {
      throw new Failure("A book with a cover is two files: give --output FILE and --cover FILE.");
    }
    names = inside + " and " + cover;
    this.inside = open(inside, new SaveGuard());
    try {
      this.cover = open(cover, BookFiles::requirePdf);
    } catch (Failure refused) {
      close(this.inside);
      throw refused;
    }
    if (this.inside.hasTargetOf(this.cover)) {
      close();
      throw new Failure("--output and --cover name the same file.");
    }
  }

  private static AtomicFile open(File file, AtomicFile.Guard guard) {
    try {
      return new AtomicFile(AtomicFile.path(file.getPath()), guard);
    } catch (IOException failed) {
      throw Failure.cannot("write " + file, failed);
    }
  }

  /** Somebody may take --cover for the place to name a picture of their own. */
  private static void requirePdf(Path file) throws IOException {
    if (Files.exists(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        if (!"%PDF".startsWith(new String(in.readNBytes(4), ISO_8859_1))) {
          throw new IOException("it is no PDF, and would be lost. --cover names the file to write");
        }
      }
    }
  }

  public void write(Destination.Results ofInside, Destination.Results ofCover) {
    try {
      ofInside.writeTo(inside.stream());
      ofCover.writeTo(cover.stream());
      cover.commitWith(inside);
    } catch (IOException failed) {
      throw Failure.cannot("write " + names, failed);
    }
  }

  @Override
  public void close() {
    close(inside);
    close(cover);
  }

  private void close(AtomicFile file) {
    try {
      file.close();
    } catch (IOException failed) {
      throw Failure.cannot("write " + names, failed);
    }
  }
}
