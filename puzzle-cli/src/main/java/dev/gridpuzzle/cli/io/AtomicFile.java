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
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes a draft beside a regular file and then renames it, so the file is always whole: the old or
 * the new. The draft has the file's owner, group and mode before its first byte.
 */
public final class AtomicFile implements Closeable {
  /** Decides whether what a file holds may be replaced, and throws the reason if not. */
  public interface Guard {
    void check(Path file) throws IOException;
  }

  private static final int MOST_LINKS = 40;
  private static final Set<Path> sweptFolders = new HashSet<>();

  /**
   * Held while a draft is begun or committed. At Ctrl-C a shutdown hook takes it and never gives it
   * back. So a commit under way is finished first, and no draft appears after the JVM deletes them.
   */
  private static final Semaphore changingFiles = new Semaphore(1, true);

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(changingFiles::acquireUninterruptibly));
    } catch (IllegalStateException alreadyEnding) {
      changingFiles.drainPermits();
    }
  }

  private final Path target;
  private final Path folder;
  private final Guard guard;
  private final ScratchFile draft;
  private final OutputStream stream;

  public AtomicFile(Path file, Guard guard) throws IOException {
    requireNotInUse(file);
    this.target = followLinks(file);
    this.guard = guard;
    // Checked now so that a refusal comes before the work, and again at the commit.
    requireReplaceable();
    this.folder = requireNonNull(target.getParent());
    Path draftPath = ScratchFile.pathIn(folder, ThreadLocalRandom.current().nextLong());
    changingFiles.acquireUninterruptibly();
    try {
      if (sweptFolders.add(folder)) {
        ScratchFile.sweep(folder);
      }
      draftPath.toFile().deleteOnExit();
      this.draft = ScratchFile.take(draftPath, Ownership.of(target));
    } finally {
      changingFiles.release();
    }
    this.stream = new BufferedOutputStream(Channels.newOutputStream(draft.channel), 1 << 16);
  }

  /** Whoever has a file open would go on writing to the old one once it is replaced. */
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

  /** Unlike {@link Path#toRealPath}, it reaches a missing file, and stops at a descriptor. */
  static Path followLinks(Path file) throws IOException {
    Path step = file.toAbsolutePath();
    for (int links = 0; links <= MOST_LINKS; links++) {
      Path folder = step.getParent();
      if (folder != null && Files.isDirectory(folder)) {
        step = folder.toRealPath().resolve(step.getFileName());
      }
      if (!Files.isSymbolicLink(step) || Descriptor.isDescriptor(step)) {
        return step;
      }
      step = step.resolveSibling(Files.readSymbolicLink(step));
    }
    throw new IOException("too many levels of symbolic links");
  }

  public OutputStream stream() {
    return stream;
  }

  /** Tells whether {@link #commit} would replace a file that has something in it. */
  public boolean wouldReplace() throws IOException {
    return Files.exists(target) && Files.size(target) > 0;
  }

  /** Ignores case, as some file systems do. */
  public boolean hasTargetOf(AtomicFile other) {
    return target.toString().equalsIgnoreCase(other.target.toString());
  }

  public void commit() throws IOException {
    finishDraft();
    changingFiles.acquireUninterruptibly();
    try {
      replace();
    } finally {
      changingFiles.release();
    }
  }

  /** Commits this file and then another. If that fails, this one is put back as it was. */
  public void commitWith(AtomicFile other) throws IOException {
    try (AtomicFile old = new AtomicFile(target, checked -> {})) {
      boolean existed = Files.exists(target);
      if (existed) {
        Files.copy(target, old.stream);
      }
      old.finishDraft();
      other.finishDraft();
      finishDraft();
      changingFiles.acquireUninterruptibly();
      try {
        replace();
        try {
          other.replace();
        } catch (IOException failed) {
          if (existed) {
            old.replace();
          } else {
            Files.delete(target);
          }
          throw failed;
        }
      } finally {
        changingFiles.release();
      }
    }
  }

  private void finishDraft() throws IOException {
    stream.flush();
    draft.channel.force(false);
  }

  /** No other process of this program writes the file between the guard's check and the change. */
  @SuppressWarnings("try") // The lock is only held.
  private void replace() throws IOException {
    // The lock's name ignores case, as some file systems do.
    int key = String.valueOf(target.getFileName()).toLowerCase(Locale.ROOT).hashCode();
    Path lock = ScratchFile.pathIn(folder, Integer.toUnsignedLong(key));
    try (ScratchFile unused = ScratchFile.take(lock, Ownership.SHARED)) {
      requireReplaceable();
      if (Ownership.of(target).isThatOf(draft.path)) {
        rename();
      } else {
        overwrite();
      }
    }
  }

  /** Windows refuses this while another program, such as a virus scanner, has the file open. */
  private void rename() throws IOException {
    try {
      Files.move(draft.path, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException refused) {
      throw new IOException(
          "it could not be replaced, perhaps because another program has it open. It is unchanged, so try again",
          refused);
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

  /** Copies the draft into a file whose owner or group this user could not give to the draft. */
  private void overwrite() throws IOException {
    try (FileChannel file = FileChannel.open(target, StandardOpenOption.WRITE)) {
      long oldSize = file.size();
      long newSize = draft.channel.size();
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
      at += draft.channel.transferTo(at, to - at, file);
    }
  }
}
