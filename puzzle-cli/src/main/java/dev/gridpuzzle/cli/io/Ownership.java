package dev.gridpuzzle.cli.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.nio.file.attribute.PosixFilePermissions.asFileAttribute;
import static java.nio.file.attribute.PosixFilePermissions.fromString;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A file's owner, group and mode. It is empty for a missing file, and on Windows. */
record Ownership(Map<String, Object> attributes) {
  private static final boolean UNIX =
      FileSystems.getDefault().supportedFileAttributeViews().contains("unix");

  static final Ownership SHARED = new Ownership(UNIX ? Map.of("mode", 0b110_110_110) : Map.of());

  static Ownership of(Path file) throws IOException {
    boolean known = UNIX && Files.exists(file);
    return new Ownership(known ? Files.readAttributes(file, "unix:uid,gid,mode") : Map.of());
  }

  /** Creates a file with this ownership, or a private one if this user may not give it away. */
  FileChannel create(Path file) throws IOException {
    var options = Set.of(CREATE_NEW, READ, WRITE);
    if (attributes.isEmpty()) {
      return FileChannel.open(file, options);
    }
    FileChannel channel = FileChannel.open(file, options, asFileAttribute(fromString("rw-------")));
    try {
      // The mode is last, so that it never lets in the wrong group.
      for (String name : List.of("uid", "gid", "mode")) {
        if (attributes.containsKey(name)) {
          Files.setAttribute(file, "unix:" + name, attributes.get(name), NOFOLLOW_LINKS);
        }
      }
    } catch (IOException notAllowed) {
      // The caller finds that out with isThatOf.
    }
    return channel;
  }

  boolean isThatOf(Path file) throws IOException {
    return attributes.isEmpty() || attributes.equals(of(file).attributes);
  }
}
