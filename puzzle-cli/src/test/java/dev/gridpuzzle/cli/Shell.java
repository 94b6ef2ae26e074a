package dev.gridpuzzle.cli;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** Runs command lines in bash, for the tests that need a real process. */
final class Shell {
  private Shell() {}

  /** Unpacks into a path with a space, and links ./puzzle to the launcher. */
  static void unpackArchive(Path folder) throws IOException {
    Path home = Files.createDirectory(folder.resolve("my games"));
    try (FileSystem zip =
            FileSystems.newFileSystem(
                Path.of(System.getProperty("archive")), Map.of("enablePosixFileAttributes", true));
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.filter(Files::isRegularFile).toList()) {
        Path file = home.resolve(entry.subpath(1, entry.getNameCount()).toString());
        Files.createDirectories(file.getParent());
        Files.setPosixFilePermissions(
            Files.copy(entry, file), Files.getPosixFilePermissions(entry));
      }
    }
    Files.createSymbolicLink(folder.resolve("puzzle"), Path.of("my games/bin/puzzle"));
    Files.copy(home.resolve("gameBoard.txt"), folder.resolve("gameBoard.txt"));
  }

  static Run run(Path folder, String command) throws IOException, InterruptedException {
    Path out = folder.resolve("stdout");
    Path err = folder.resolve("stderr");
    ProcessBuilder builder =
        new ProcessBuilder("bash", "-o", "pipefail", "-c", command).directory(folder.toFile());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    process.getOutputStream().close();
    return new Run(process.waitFor(), Files.readString(out), Files.readString(err));
  }
}
