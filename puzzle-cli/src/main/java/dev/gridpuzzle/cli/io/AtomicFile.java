package dev.gridpuzzle.cli.io;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Writes beside a file and then takes its place, so it is always whole: the old or the new. */
public final class AtomicFile implements Closeable {
  private static final int MOST_LINKS = 40;

  private final Path target;
  private final @Nullable Path draft;
  private final FileChannel channel;
  private final OutputStream stream;
  private final Thread cleanUp = new Thread(this::discardDraft);

  public AtomicFile(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      // A device or pipe has nothing to lose, and must not be replaced.
      target = file;
      draft = null;
      channel = FileChannel.open(file, StandardOpenOption.WRITE);
    } else {
      target = followLinks(file.toAbsolutePath());
      if (Files.exists(target) && !Files.isWritable(target)) {
        throw new AccessDeniedException(file.toString());
      }
      String name = ".puzzle-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp";
      draft = target.resolveSibling(name);
      channel = FileChannel.open(draft, StandardOpenOption.WRITE, StandardOpenOption.CREATE_NEW);
    }
    stream = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
    Runtime.getRuntime().addShutdownHook(cleanUp);
  }

  public static Path path(String name) throws IOException {
    try {
      if (name.isEmpty()) {
        throw new IOException("the name is empty");
      }
      return Path.of(name);
    } catch (InvalidPathException invalid) {
      throw new IOException("this system cannot have such a file name", invalid);
    }
  }

  public static boolean isSameFile(String first, String second) {
    try {
      return Files.isSameFile(path(first), path(second));
    } catch (IOException oneIsMissing) {
      return false;
    }
  }

  private static Path followLinks(Path file) throws IOException {
    for (int links = 0; Files.isSymbolicLink(file); links++) {
      if (links == MOST_LINKS) {
        throw new IOException("too many levels of symbolic links");
      }
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
    return file;
  }

  public OutputStream stream() {
    return stream;
  }

  /** Tells whether {@link #commit} would replace a file that has something in it. */
  public boolean wouldReplace() throws IOException {
    return draft != null && Files.exists(target) && Files.size(target) > 0;
  }

  public void commit() throws IOException {
    stream.flush();
    if (draft != null) {
      channel.force(false);
      channel.close();
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      discardDraft();
    }
    try {
      Runtime.getRuntime().removeShutdownHook(cleanUp);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and finds nothing left to do.
    }
  }

  private void discardDraft() {
    if (draft != null) {
      draft.toFile().delete();
    }
  }
}
