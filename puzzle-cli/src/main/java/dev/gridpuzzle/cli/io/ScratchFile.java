package dev.gridpuzzle.cli.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A hidden file that one process locks, and deletes when it is done. The system frees the locks of
 * a killed process, so a scratch file that can be locked is a leftover.
 */
final class ScratchFile implements Closeable {
  private static final String PREFIX = ".puzzle-scratch-";
  private static final String SUFFIX = ".tmp";
  private static final int MOST_TRIES = 1000;
  private static final long PAUSE_NANOS = 5_000_000;

  /** Past any content, since a lock on Windows also keeps readers out. */
  private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  final Path path;
  final FileChannel channel;

  /** Stays open, because closing any channel to a file frees this process's lock on it. */
  private @Nullable FileChannel reopened;

  private ScratchFile(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  static Path pathIn(Path folder, long key) {
    return folder.resolve(PREFIX + Long.toHexString(key) + SUFFIX);
  }

  /** Creates the file or takes over a leftover. It waits while another process holds the file. */
  static ScratchFile take(Path path, Ownership ownership) throws IOException {
    for (int tries = 0; tries < MOST_TRIES; tries++) {
      ScratchFile file;
      try {
        file = new ScratchFile(path, ownership.create(path)).lockedOrNull(true);
      } catch (FileAlreadyExistsException taken) {
        file = leftover(path);
      }
      if (file != null) {
        return file;
      }
      LockSupport.parkNanos(PAUSE_NANOS);
    }
    throw new IOException("another program is writing it, and holds " + path);
  }

  /** Deletes the leftovers in a folder, where this process must hold no scratch file. */
  static void sweep(Path folder) throws IOException {
    String[] names = folder.toFile().list();
    for (String name : names == null ? new String[0] : names) {
      boolean scratch = name.startsWith(PREFIX) && name.endsWith(SUFFIX);
      ScratchFile file = scratch ? leftover(folder.resolve(name)) : null;
      if (file != null) {
        file.close();
      }
    }
  }

  private static @Nullable ScratchFile leftover(Path path) {
    try {
      FileChannel channel = FileChannel.open(path, READ, WRITE, NOFOLLOW_LINKS);
      return new ScratchFile(path, channel).lockedOrNull(false);
    } catch (IOException goneOrAnotherUsers) {
      return null;
    }
  }

  /**
   * The last holder may delete the file just before we lock it, so its name is opened once more.
   * Java refuses a second lock only if the name still leads to the file that we have locked.
   */
  private @Nullable ScratchFile lockedOrNull(boolean created) throws IOException {
    boolean locked = false;
    try {
      locked = channel.tryLock(LOCKED_BYTE, 1, false) != null;
      if (locked) {
        reopened = FileChannel.open(path, WRITE, NOFOLLOW_LINKS);
        reopened.tryLock(LOCKED_BYTE, 1, false);
      }
    } catch (OverlappingFileLockException sameFile) {
      return this;
    } catch (IOException deletedOrNoLocks) {
      // Some network file systems have no locks. There, whoever creates a file holds it.
      if (created && !locked) {
        return this;
      }
    }
    closeChannels();
    return null;
  }

  @Override
  public void close() throws IOException {
    path.toFile().delete();
    closeChannels();
  }

  private void closeChannels() throws IOException {
    channel.close();
    if (reopened != null) {
      reopened.close();
    }
  }
}
