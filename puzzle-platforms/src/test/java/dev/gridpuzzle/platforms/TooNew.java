package dev.gridpuzzle.platforms;

import java.util.List;
import java.util.stream.Stream;

/** A class that would crash on Android, to show that the check can fail. */
final class TooNew {
  private TooNew() {}

  static List<String> call() {
    return Stream.of("%s".formatted(1)).toList();
  }
}
