package dev.gridpuzzle.cli.io;

import static java.util.Objects.requireNonNull;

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
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * Writes beside a regular file and then takes its place, so it is always whole: the old or the new.
 * The draft has the file's owner, group and mode before its first byte.
 */
public final class AtomicFile implements Closeable {
  /** Decides whether what a file holds may be replaced, and throws the reason if not. */
  public interface Guard {
    void check(Path file) throws IOException;
  }

  private static final int MOST_TRIES = 1000;
  private static final long PAUSE_NANOS = 5_000_000;

  private final Path target;
  private final Path folder;
  private final Guard guard;
  private final ScratchFile draft;
  private final OutputStream stream;

  public AtomicFile(Path file, Guard guard) throws IOException {
    requireNotInUse(file);
    this.target = Links.end(file);
    this.guard = guard;
    // Checked now to spare the work, and again at the commit.
    requireReplaceable();
    this.folder = requireNonNull(target.getParent());
    ScratchFile.sweep(folder);
    this.draft = newDraft();
    this.stream = new BufferedOutputStream(Channels.newOutputStream(draft.channel()), 1 << 16);
  }

  /** Whoever holds a descriptor would go on writing to the old file, which nobody can read. */
  public static void requireNotInUse(Path file) throws IOException {
    Optional<Descriptor> descriptor = Descriptor.behind(file);
    if (descriptor.isPresent()) {
      throw new IOException("it is in use as " + descriptor.get().label());
    }
  }

  public static Path path(String name) throws IOException {
    try {
      if (name.isEmpty()) {
        throw new IOException("the name is empty");
      }
      return Path.of(name);
    } catch (InvalidPathException invalid) {
      throw new IOException("this system or locale cannot have such a file name", invalid);
    }
  }

  public static boolean isSameFile(String first, String second) {
    try {
      return Files.isSameFile(path(first), path(second));
    } catch (IOException oneIsMissing) {
      return false;
    }
  }

  public OutputStream stream() {
    return stream;
  }

  /** Tells whether {@link #commit} would replace a file that has something in it. */
  public boolean wouldReplace() throws IOException {
    return Files.exists(target) && Files.size(target) > 0;
  }

  /** No other process of this program writes the file between the guard's check and the change. */
  public void commit() throws IOException {
    stream.flush();
    draft.channel().force(false);
    ScratchFile turn = awaitTurn();
    try (turn) {
      requireReplaceable();
      ScratchFile.uninterrupted(this::replace);
    }
  }

  @Override
  public void close() throws IOException {
    draft.close();
  }

  private void requireReplaceable() throws IOException {
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new IOException("it is not a regular file");
    }
    guard.check(target);
    if (Files.exists(target) && !Files.isWritable(target)) {
      throw new AccessDeniedException(target.toString());
    }
  }

  private ScratchFile newDraft() throws IOException {
    // Another process may sweep a draft away in the moment before it is locked.
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      Path path = ScratchFile.pathIn(folder, ThreadLocalRandom.current().nextLong());
      Optional<ScratchFile> created = ScratchFile.create(path, Ownership.of(target));
      if (created.isPresent()) {
        return created.get();
      }
    }
    throw new IOException("no draft can be kept in its folder");
  }

  private ScratchFile awaitTurn() throws IOException {
    // Some file systems ignore case, and files that share a lock only take turns.
    int key = String.valueOf(target.getFileName()).toLowerCase(Locale.ROOT).hashCode();
    Path lock = ScratchFile.pathIn(folder, Integer.toUnsignedLong(key));
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      Optional<ScratchFile> turn =
          Files.exists(lock) ? ScratchFile.adopt(lock) : ScratchFile.create(lock, Ownership.SHARED);
      if (turn.isPresent()) {
        return turn.get();
      }
      LockSupport.parkNanos(PAUSE_NANOS);
    }
    throw new IOException("another program is writing it, and holds " + lock);
  }

  private void replace() throws IOException {
    if (Ownership.of(target).isThatOf(draft.path())) {
      Files.move(draft.path(), target, StandardCopyOption.ATOMIC_MOVE);
    } else {
      overwrite();
    }
  }

  /** Copies the draft into the file, which keeps its owner. Only root could give a draft away. */
  private void overwrite() throws IOException {
    try (FileChannel file = FileChannel.open(target, StandardOpenOption.WRITE)) {
      long oldSize = file.size();
      long newSize = draft.channel().size();
      try {
        // The part that needs new room goes first, so a full disk leaves the old content.
        copy(file, oldSize, newSize);
      } catch (IOException noRoom) {
        file.truncate(oldSize);
        throw noRoom;
      }
      copy(file, 0, Math.min(oldSize, newSize));
      file.truncate(newSize);
      file.force(false);
    }
  }

  private void copy(FileChannel file, long from, long to) throws IOException {
    file.position(from);
    for (long at = from; at < to; ) {
      at += draft.channel().transferTo(at, to - at, file);
    }
  }
}
