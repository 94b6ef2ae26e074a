package dev.gridpuzzle.cli.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;

/** A file's owner, group and mode, on systems that have them. */
final class Ownership {
  /** That of a new file: whatever the system gives it. */
  static final Ownership DEFAULT = new Ownership(Map.of());

  /** For an empty file that every user must be able to lock. */
  static final Ownership SHARED = new Ownership(Map.of("mode", 0b110_110_110));

  private final Map<String, Object> attributes;

  private Ownership(Map<String, Object> attributes) {
    this.attributes = attributes;
  }

  static Ownership of(Path file) throws IOException {
    try {
      return new Ownership(hasUnixAttributes(file) ? read(file) : Map.of());
    } catch (NoSuchFileException newFile) {
      return DEFAULT;
    }
  }

  /** Keeps others out of a new file until {@link #giveTo} has let the right ones in. */
  FileAttribute<?>[] atCreation(Path file) {
    return attributes.isEmpty() || !hasUnixAttributes(file)
        ? new FileAttribute<?>[0]
        : new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
        };
  }

  /** Goes as far as this user may. The mode is last, so it never applies to the wrong group. */
  void giveTo(Path file) {
    try {
      Map<String, Object> present = hasUnixAttributes(file) ? read(file) : attributes;
      for (String name : List.of("uid", "gid", "mode")) {
        Object wanted = attributes.get(name);
        if (wanted != null && !wanted.equals(present.get(name))) {
          Files.setAttribute(file, "unix:" + name, wanted, NOFOLLOW_LINKS);
        }
      }
    } catch (IOException notAllowed) {
      // The file stays private. Callers find that out with isThatOf.
    }
  }

  boolean isThatOf(Path file) throws IOException {
    return attributes.isEmpty() || attributes.equals(read(file));
  }

  private static boolean hasUnixAttributes(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("unix");
  }

  private static Map<String, Object> read(Path file) throws IOException {
    return Files.readAttributes(file, "unix:uid,gid,mode", NOFOLLOW_LINKS);
  }
}
