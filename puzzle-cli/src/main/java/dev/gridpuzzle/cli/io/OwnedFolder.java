package dev.gridpuzzle.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * A folder that may also hold a user's files. A list in it has the checksum of each file that this
 * program wrote, and only a file that still has that checksum is replaced. Nothing is deleted.
 */
public final class OwnedFolder {
  private static final String LIST = "grid-puzzle-files.txt";

  private static final String HEADING =
      "# The SHA-256 of each file that puzzle wrote here. It replaces no other.";

  private static final int MOST_NAMED = 20;

  private final Path folder;

  /** A checksum, two spaces and a file's name. */
  private final Set<String> lines = new TreeSet<>();

  private OwnedFolder(Path folder) {
    this.folder = folder;
  }

  /** Refuses now if writing files of these names would replace a user's. */
  public static void check(String folder, Collection<String> names) {
    in(folder, opened -> opened.requireReplaceable(names));
  }

  /**
   * Writes the files, by their paths in the folder. If one would replace a user's, none is written.
   */
  public static void write(String folder, Map<String, byte[]> files) {
    in(folder, opened -> opened.write(files));
  }

  private interface Job {
    void doIn(OwnedFolder folder) throws IOException;
  }

  private static void in(String folder, Job job) {
    try {
      job.doIn(new OwnedFolder(AtomicFile.path(folder)));
    } catch (FileAlreadyExistsException inTheWay) {
      throw new Failure(inTheWay.getFile() + " is a file, where a folder must be.", inTheWay);
    } catch (IOException failed) {
      throw Failure.cannot("write to " + (folder.isEmpty() ? "--output" : folder), failed);
    }
  }

  private void requireReplaceable(Collection<String> names) throws IOException {
    List<String> foreign = new ArrayList<>(readList() ? List.of() : List.of(LIST));
    for (String name : names) {
      if (!isReplaceable(name)) {
        foreign.add(name);
      }
    }
    if (!foreign.isEmpty()) {
      String more =
          foreign.size() > MOST_NAMED ? " and " + (foreign.size() - MOST_NAMED) + " more" : "";
      throw new Failure(
          "Nothing was written. In %s, puzzle did not write these files, or they were changed since: %s. Move them away, or choose another folder."
              .formatted(
                  folder, String.join(", ", foreign.stream().limit(MOST_NAMED).toList()) + more));
    }
  }

  private void write(Map<String, byte[]> files) throws IOException {
    Set<String> fresh = new TreeSet<>();
    files.forEach((name, bytes) -> fresh.add(line(sha256().digest(bytes), name)));
    lines.addAll(fresh);
    requireReplaceable(files.keySet());
    for (String name : files.keySet()) {
      Files.createDirectories(folder.resolve(name).toAbsolutePath().getParent());
    }
    // The list has the old and the new, so a run that is cut short can be repeated.
    writeList();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      put(file.getKey(), file.getValue());
    }
    lines.removeIf(line -> files.containsKey(line.substring(line.indexOf("  ") + 2)));
    lines.addAll(fresh);
    writeList();
  }

  /** Tells whether the list is missing or is this program's. */
  private boolean readList() throws IOException {
    Path list = folder.resolve(LIST);
    if (!Files.isRegularFile(list, NOFOLLOW_LINKS)) {
      return !Files.exists(list, NOFOLLOW_LINKS);
    }
    new String(Files.readAllBytes(list), UTF_8).lines().forEach(lines::add);
    return lines.remove(HEADING);
  }

  private void writeList() throws IOException {
    put(LIST, (HEADING + "\n" + String.join("\n", lines) + "\n").getBytes(UTF_8));
  }

  private boolean isReplaceable(String name) throws IOException {
    Path file = folder.resolve(name);
    if (!Files.isRegularFile(file, NOFOLLOW_LINKS)) {
      return !Files.exists(file, NOFOLLOW_LINKS);
    }
    MessageDigest digest = sha256();
    try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
      in.transferTo(OutputStream.nullOutputStream());
    }
    return lines.contains(line(digest.digest(), name));
  }

  private void put(String name, byte[] bytes) throws IOException {
    try (AtomicFile file = new AtomicFile(folder.resolve(name), checked -> {})) {
      file.stream().write(bytes);
      file.commit();
    }
  }

  private static String line(byte[] checksum, String name) {
    return HexFormat.of().formatHex(checksum) + "  " + name;
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException impossible) {
      throw new AssertionError("Every JDK has SHA-256", impossible);
    }
  }
}
