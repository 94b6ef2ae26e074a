package dev.gridpuzzle.examples;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The last step of {@code mvn verify}. It says which checks did not run, and what runs them. */
public final class LeftOut {
  private LeftOut() {}

  /**
   * Takes the project's folder, then "all=" and "released=" with the values of those properties.
   */
  public static void main(String[] args) throws IOException {
    Path root = Path.of(args[0]);
    List<String> checks = new ArrayList<>();
    if (!ranInBrowser(root)) {
      checks.add("Every test in a browser. They need chromium and chromedriver on the PATH.");
    }
    if (args[1].equals("all=")) {
      checks.add("The slow tests of " + testsContaining("@Tag(\"slow\")", root) + ".");
      checks.add("Most of the seeds of " + testsContaining("testing.Rounds;", root) + ".");
      checks.add("The checks of the core as JavaScript and for Android.");
    }
    if (args[2].equals("released=")) {
      checks.add("The comparison of the API, the commands and the reader with earlier releases.");
    }
    if (checks.isEmpty()) {
      return;
    }
    checks.add("The use of a fresh clone from a separate project.");
    System.out.println("\nLeft out of this run:");
    checks.forEach(check -> System.out.println("  - " + check));
    System.out.println("To run everything: .ci/run\n");
  }

  private static boolean ranInBrowser(Path root) throws IOException {
    Path summary = root.resolve("puzzle-web/target/failsafe-reports/failsafe-summary.xml");
    return Files.exists(summary)
        && Files.readString(summary).contains("<skipped>0<")
        && !Files.readString(summary).contains("<completed>0<");
  }

  private static String testsContaining(String code, Path root) throws IOException {
    List<String> classes = new ArrayList<>();
    for (File module : root.toFile().listFiles(file -> new File(file, "src/test").exists())) {
      try (Stream<Path> files = Files.walk(module.toPath().resolve("src/test/java"))) {
        for (Path file :
            files.filter(path -> path.toString().matches(".*(Test|IT)\\.java")).toList()) {
          if (Files.readString(file).contains(code)) {
            classes.add(file.getFileName().toString().replace(".java", ""));
          }
        }
      }
    }
    return String.join(", ", classes.stream().sorted().toList());
  }
}
