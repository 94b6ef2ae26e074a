package dev.gridpuzzle.cli.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.jline.nativ.JLineLibrary;

/**
 * An open file of a process, such as {@code /dev/stdout}. It looks like a link to a file, but
 * whoever opened that file still uses it, so it may be written to and never replaced.
 *
 * @param own whether it belongs to this process
 */
public record Descriptor(Path path, int number, boolean own) {
  public static final Descriptor OUTPUT = new Descriptor(Path.of("/dev/fd/1"), 1, true);
  public static final Descriptor ERROR = new Descriptor(Path.of("/dev/fd/2"), 2, true);
  static final String NOT_WRITABLE = "it is closed, or open only for reading";

  /** Finds the descriptor that a path leads to, or the output that is redirected to its file. */
  public static Optional<Descriptor> behind(Path file) throws IOException {
    Path end = AtomicFile.followLinks(file);
    if (isDescriptor(end)) {
      boolean own = end.startsWith("/dev") || end.startsWith(Path.of("/proc/self").toRealPath());
      return Optional.of(new Descriptor(end, Integer.parseInt(end.toFile().getName()), own));
    }
    for (Descriptor output : List.of(OUTPUT, ERROR)) {
      if (Files.isRegularFile(end)
          && Files.exists(output.path)
          && Files.isSameFile(output.path, end)) {
        return Optional.of(output);
      }
    }
    return Optional.empty();
  }

  static boolean isDescriptor(Path path) {
    String name = path.toString();
    return name.contains("/fd/") && name.matches("/(dev|proc/\\d+(/task/\\d+)?)/fd/\\d{1,9}");
  }

  public boolean is(Descriptor standard) {
    return own && number == standard.number;
  }

  /** The mode of the link itself tells how the descriptor was opened. */
  boolean refusesWriting() {
    try {
      return !Files.getPosixFilePermissions(path, NOFOLLOW_LINKS).contains(OWNER_WRITE);
    } catch (IOException | UnsupportedOperationException closedOrNotListed) {
      return Files.isDirectory(path.resolveSibling("."));
    }
  }

  /** Opens any descriptor but standard output and error, which {@link Streams} holds. */
  public OutputStream open() throws IOException {
    // Java keeps its own files at the numbers that the caller left closed.
    if (refusesWriting()) {
      throw new IOException(NOT_WRITABLE);
    }
    if (own && path.startsWith("/proc")) {
      try {
        // Linux gives a reopened descriptor a position of its own, so the caller's next line would
        // overwrite ours. Java cannot use a descriptor by its number, but JLine can.
        return new FileOutputStream(JLineLibrary.newFileDescriptor(number));
      } catch (LinkageError noNativeLibrary) {
        // Appending still keeps what is there.
      }
    }
    return Files.newOutputStream(path, StandardOpenOption.APPEND);
  }

  String label() {
    List<String> standard = List.of("standard input", "standard output", "standard error");
    return own && number < standard.size() ? standard.get(number) : "descriptor " + number;
  }
}
