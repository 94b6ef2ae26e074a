package dev.gridpuzzle.cli.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A hidden file that one process holds at a time, and deletes when it is done or told to end. The
 * system frees the lock of a process that was killed, which is how its leftovers are recognised.
 */
final class ScratchFile implements Closeable {
  /** Work on files. */
  interface Step {
    void run() throws IOException;
  }

  private static final String PREFIX = ".puzzle-scratch-";
  private static final String SUFFIX = ".tmp";

  /** Past any content, since a lock on Windows also keeps readers out. */
  private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  /** Closing any channel to a file frees this process's lock on it, so these are never probed. */
  private static final Set<Path> held = new HashSet<>();

  private static final Set<Path> sweptFolders = new HashSet<>();
  private static boolean ending;

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(ScratchFile::deleteAll));
    } catch (IllegalStateException alreadyEnding) {
      ending = true;
    }
  }

  private final Path path;
  private final FileChannel channel;

  /** Opened by {@link #stillHasItsName}, and kept open because closing it would free the lock. */
  private @Nullable FileChannel byName;

  private ScratchFile(Path path, FileChannel channel) {
    this.path = path;
    this.channel = channel;
  }

  static Path pathIn(Path folder, long key) {
    return folder.resolve(PREFIX + Long.toHexString(key) + SUFFIX);
  }

  /** Creates the file, or returns empty if another process has it. */
  static synchronized Optional<ScratchFile> create(Path path, Ownership ownership)
      throws IOException {
    stopIfEnding();
    FileChannel channel;
    try {
      channel = FileChannel.open(path, Set.of(CREATE_NEW, READ, WRITE), ownership.atCreation(path));
    } catch (FileAlreadyExistsException taken) {
      return Optional.empty();
    }
    // Before the lock, because setting a mode opens and closes the file.
    ownership.giveTo(path);
    return new ScratchFile(path, channel).claim(true);
  }

  /** Takes over a file whose process is gone, or returns empty. */
  static synchronized Optional<ScratchFile> adopt(Path path) throws IOException {
    stopIfEnding();
    if (held.contains(path) || !Files.isRegularFile(path, NOFOLLOW_LINKS)) {
      return Optional.empty();
    }
    try {
      return new ScratchFile(path, FileChannel.open(path, WRITE, NOFOLLOW_LINKS)).claim(false);
    } catch (IOException goneOrAnotherUsers) {
      return Optional.empty();
    }
  }

  /** Deletes what killed processes left in a folder, the first time that this one writes there. */
  static synchronized void sweep(Path folder) throws IOException {
    String[] names = sweptFolders.add(folder) ? folder.toFile().list() : null;
    for (String name : names == null ? new String[0] : names) {
      if (name.startsWith(PREFIX) && name.endsWith(SUFFIX)) {
        Optional<ScratchFile> leftover = adopt(folder.resolve(name));
        if (leftover.isPresent()) {
          leftover.get().close();
        }
      }
    }
  }

  /** Runs a step whole or not at all, even if the process is told to end meanwhile. */
  static synchronized void uninterrupted(Step step) throws IOException {
    stopIfEnding();
    step.run();
  }

  /** Blocks for good once the process is ending, since nothing would delete a new file. */
  private static synchronized void stopIfEnding() throws IOException {
    try {
      while (ending) {
        ScratchFile.class.wait();
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new IOException("the program was told to end", interrupted);
    }
  }

  private static synchronized void deleteAll() {
    ending = true;
    held.forEach(path -> path.toFile().delete());
    held.clear();
  }

  private Optional<ScratchFile> claim(boolean created) throws IOException {
    boolean ours;
    try {
      ours = channel.tryLock(LOCKED_BYTE, 1, false) != null && stillHasItsName();
    } catch (IOException noLocksOnThisFileSystem) {
      ours = created;
    }
    if (!ours) {
      closeChannels();
      return Optional.empty();
    }
    held.add(path);
    return Optional.of(this);
  }

  /**
   * The last holder may have deleted the file just before we locked it. Java tells whether two
   * channels are of one file only by refusing to lock it twice.
   */
  private boolean stillHasItsName() {
    try {
      byName = FileChannel.open(path, WRITE, NOFOLLOW_LINKS);
      byName.tryLock(LOCKED_BYTE, 1, false);
      return false;
    } catch (OverlappingFileLockException sameFile) {
      return true;
    } catch (IOException deleted) {
      return false;
    }
  }

  Path path() {
    return path;
  }

  FileChannel channel() {
    return channel;
  }

  @Override
  public void close() throws IOException {
    synchronized (ScratchFile.class) {
      if (held.remove(path)) {
        path.toFile().delete();
      }
      closeChannels();
    }
  }

  private void closeChannels() throws IOException {
    try (channel) {
      if (byName != null) {
        byName.close();
      }
    }
  }
}
