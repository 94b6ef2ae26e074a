package dev.gridpuzzle.bench;

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;

/**
 * Runs the same work on this version and on a released jar. A shared machine's speed drifts within
 * seconds, so both are loaded into one process, where they can take short turns.
 */
final class BesideRelease {
  private static final Duration WARM_UP = Duration.ofSeconds(8);
  private static final Duration MEASURING = Duration.ofSeconds(12);
  private static final int FEWEST_TURNS = 5;

  private record Turn(double releasedMillis, double currentMillis) {}

  private BesideRelease() {}

  /** Times the named kinds of {@link Batch}, or all if none is named. */
  static void compare(String releasedJar, List<String> names) throws Exception {
    String classPath = System.getProperty("java.class.path");
    System.out.printf(
        "%-20s %12s %12s %8s%n", "Median of turns", "released ms", "this ms", "ratio");
    for (String name : names.isEmpty() ? Batch.NAMES : names) {
      // On a class path, an earlier entry hides a later one.
      try (URLClassLoader released = loader(releasedJar + File.pathSeparator + classPath);
          URLClassLoader current = loader(classPath)) {
        Callable<?> before = batch(released, name);
        Callable<?> now = batch(current, name);
        takeTurns(before, now, WARM_UP);
        List<Turn> turns = takeTurns(before, now, MEASURING);
        System.out.printf(
            Locale.ROOT,
            "%-20s %12.1f %12.1f %8.2f%n",
            name,
            median(turns, Turn::releasedMillis),
            median(turns, Turn::currentMillis),
            median(turns, turn -> turn.currentMillis() / turn.releasedMillis()));
      }
    }
  }

  private static URLClassLoader loader(String classPath) throws Exception {
    List<URL> entries = new ArrayList<>();
    for (String entry : classPath.split(File.pathSeparator, -1)) {
      entries.add(Path.of(entry).toUri().toURL());
    }
    return new URLClassLoader(entries.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }

  private static Callable<?> batch(ClassLoader loader, String name) throws Exception {
    return (Callable<?>)
        loader.loadClass(Batch.class.getName()).getMethod("named", String.class).invoke(null, name);
  }

  private static List<Turn> takeTurns(Callable<?> released, Callable<?> current, Duration time)
      throws Exception {
    List<Turn> turns = new ArrayList<>();
    long start = System.nanoTime();
    while (turns.size() < FEWEST_TURNS || System.nanoTime() - start < time.toNanos()) {
      turns.add(new Turn(millis(released), millis(current)));
    }
    return turns;
  }

  private static double millis(Callable<?> batch) throws Exception {
    long start = System.nanoTime();
    batch.call();
    return (System.nanoTime() - start) / 1e6;
  }

  private static double median(List<Turn> turns, ToDoubleFunction<Turn> figure) {
    return turns.stream().mapToDouble(figure).sorted().toArray()[turns.size() / 2];
  }
}
