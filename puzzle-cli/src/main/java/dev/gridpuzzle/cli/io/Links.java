package dev.gridpuzzle.cli.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Follows symbolic links one at a time, also to a file that does not exist yet. */
final class Links {
  private static final int MOST_LINKS = 40;

  private Links() {}

  /** Returns the path and each that it leads to, with the links in their folders resolved. */
  static List<Path> chain(Path file) throws IOException {
    List<Path> chain = new ArrayList<>();
    Path step = inRealFolder(file.toAbsolutePath());
    chain.add(step);
    while (Files.isSymbolicLink(step)) {
      if (chain.size() > MOST_LINKS) {
        throw new IOException("too many levels of symbolic links");
      }
      step = inRealFolder(step.resolveSibling(Files.readSymbolicLink(step)));
      chain.add(step);
    }
    return chain;
  }

  static Path end(Path file) throws IOException {
    List<Path> chain = chain(file);
    return chain.get(chain.size() - 1);
  }

  private static Path inRealFolder(Path file) {
    Path folder = file.getParent();
    try {
      return folder == null ? file : folder.toRealPath().resolve(file.getFileName());
    } catch (IOException unreachable) {
      // Whoever opens the file will hear why.
      return file;
    }
  }
}
