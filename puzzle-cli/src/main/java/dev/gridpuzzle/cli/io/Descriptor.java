package dev.gridpuzzle.cli.io;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.jline.nativ.JLineLibrary;
import org.jspecify.annotations.Nullable;

/**
 * An open file of a process, such as {@code /dev/stdout}. It looks like a link to a file, but
 * whoever opened that file still uses it, so it may be written to and never replaced.
 *
 * @param folder the folder that lists the process's descriptors
 */
public record Descriptor(Path folder, int number) {
  private static final Path OWN_FOLDER = Path.of("/dev/fd");
  public static final Descriptor INPUT = new Descriptor(OWN_FOLDER, 0);
  public static final Descriptor OUTPUT = new Descriptor(OWN_FOLDER, 1);
  public static final Descriptor ERROR = new Descriptor(OWN_FOLDER, 2);

  private static final int ACCESS_MODE_MASK = 3;
  private static final int CLOSE_ON_EXEC_FLAG = 0x80000;

  /**
   * Finds the descriptor that a path names, through any links, or the standard output or error that
   * is redirected to its file.
   */
  public static Optional<Descriptor> behind(Path file) throws IOException {
    for (Path step : Links.chain(file)) {
      String name = String.valueOf(step.getFileName());
      Path folder = step.getParent();
      if (folder != null
          && folder.endsWith("fd")
          && folder.toString().matches("/dev/fd|/proc/[0-9]+(/task/[0-9]+)?/fd")
          && name.matches("[0-9]{1,9}")) {
        return Optional.of(
            new Descriptor(isOwn(folder) ? OWN_FOLDER : folder, Integer.parseInt(name)));
      }
    }
    for (Descriptor standard : List.of(OUTPUT, ERROR)) {
      if (Files.isRegularFile(file) && standard.isOpenOn(file)) {
        return Optional.of(standard);
      }
    }
    return Optional.empty();
  }

  private static boolean isOwn(Path folder) throws IOException {
    return folder.equals(OWN_FOLDER) || folder.startsWith(Path.of("/proc/self").toRealPath());
  }

  boolean isOpenOn(Path file) {
    return AtomicFile.isSameFile(path().toString(), file.toString());
  }

  /**
   * Linux would reopen for writing what is open only for reading, and Java keeps its own files at
   * the numbers that the caller left closed. Other systems check when the descriptor is opened.
   */
  boolean refusesWriting() {
    try {
      Path details = folder.toRealPath().resolveSibling("fdinfo");
      if (!Files.isDirectory(details)) {
        return false;
      }
      for (String line : Files.readAllLines(details.resolve(Integer.toString(number)))) {
        if (line.startsWith("flags:")) {
          long flags = Long.parseLong(line.substring("flags:".length()).strip(), 8);
          boolean openedByJava = folder.equals(OWN_FOLDER) && (flags & CLOSE_ON_EXEC_FLAG) != 0;
          return (flags & ACCESS_MODE_MASK) == 0 || openedByJava;
        }
      }
      return true;
    } catch (NoSuchFileException closed) {
      return Files.isDirectory(folder);
    } catch (IOException unknown) {
      return true;
    }
  }

  /** Opens any descriptor but standard output and error, which {@link Streams} holds. */
  public OutputStream open() throws IOException {
    if (refusesWriting()) {
      throw new IOException("it is closed, or open only for reading");
    }
    if (folder.equals(OWN_FOLDER) && Files.isDirectory(Path.of("/proc/self/fdinfo"))) {
      try {
        // Reopened, it would have a position of its own, and the caller's next line would land on
        // ours. Java has no way to name an inherited descriptor, but JLine has.
        return new FileOutputStream(JLineLibrary.newFileDescriptor(number));
      } catch (LinkageError noNativeLibrary) {
        // Appending keeps what is there.
      }
    }
    return Files.newOutputStream(path(), StandardOpenOption.WRITE, StandardOpenOption.APPEND);
  }

  /** Such as "standard output". */
  String label() {
    List<String> standard = List.of("standard input", "standard output", "standard error");
    return folder.equals(OWN_FOLDER) && number < standard.size()
        ? standard.get(number)
        : "descriptor " + number;
  }

  private Path path() {
    return folder.resolve(Integer.toString(number));
  }

  // A record's generated methods are linked at run time, which slows the start of a command.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Descriptor that && number == that.number && folder.equals(that.folder);
  }

  @Override
  public int hashCode() {
    return number;
  }
}
