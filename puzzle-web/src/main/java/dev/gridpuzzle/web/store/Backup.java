package dev.gridpuzzle.web.store;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.web.model.Result;
import dev.gridpuzzle.web.model.Texts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * All records as one text: a heading, a line for each stored key, and a checksum. Restoring adds to
 * what is there, and removes nothing.
 */
public record Backup(Store store, Shelf shelf) {
  private static final String HEADING = "gridpuzzle backup ";
  private static final String VERSION = "1";

  /** What came of restoring a text. Only {@link #RESTORED} has changed anything. */
  public enum Outcome {
    RESTORED,
    FOREIGN,
    NEWER,
    DAMAGED
  }

  public static boolean looksLikeOne(String text) {
    return text.replace("\uFEFF", "").trim().startsWith(HEADING);
  }

  public String text() {
    // Loading sets unreadable games aside, so that they cannot spoil the backup.
    store.under(Shelf.FOLDER).forEach(shelf::load);
    List<String> lines = new ArrayList<>();
    List<String> keys = new ArrayList<>(store.under(""));
    // Levels are only a cache.
    keys.removeIf(key -> key.startsWith(Levels.FOLDER));
    for (String key : keys) {
      String value = store.get(key).orElse("");
      lines.add((key + " " + value.replace("\\", "\\\\").replace("\n", "\\n")).trim());
    }
    Collections.sort(lines);
    lines.add(0, HEADING + VERSION);
    lines.add(lastLine(lines));
    return String.join("\n", lines) + "\n";
  }

  private static String lastLine(List<String> lines) {
    return "end " + Integer.toHexString(lines.hashCode());
  }

  /**
   * An editor or a mail program may change the line ends, or add blank lines or a byte order mark.
   */
  private static List<String> lines(String text) {
    List<String> lines = new ArrayList<>();
    Texts.split(text.replace("\uFEFF", ""), '\n').forEach(line -> lines.add(line.trim()));
    lines.removeIf(String::isEmpty);
    return lines;
  }

  public Outcome restore(String text) {
    if (!looksLikeOne(text)) {
      return Outcome.FOREIGN;
    }
    List<String> lines = lines(text);
    if (!lines.get(0).equals(HEADING + VERSION)) {
      String version = lines.get(0).replace(HEADING, "");
      return Notation.NUMBERS.read(version).isPresent() ? Outcome.NEWER : Outcome.DAMAGED;
    }
    int last = lines.size() - 1;
    if (!lines.get(last).equals(lastLine(lines.subList(0, last)))) {
      return Outcome.DAMAGED;
    }
    List<Runnable> changes = new ArrayList<>();
    for (int i = 1; i < last; i++) {
      String line = lines.get(i) + " ";
      int space = line.indexOf(' ');
      Optional<Runnable> change =
          change(line.substring(0, space), unescaped(line.substring(space).trim()));
      if (change.isEmpty()) {
        return Outcome.DAMAGED;
      }
      // Results come first, so that a game that was won again does not pass for the first win.
      changes.add(line.startsWith(Results.FOLDER) ? 0 : changes.size(), change.get());
    }
    changes.forEach(Runnable::run);
    Migration.run(store, shelf);
    return Outcome.RESTORED;
  }

  private static String unescaped(String value) {
    StringBuilder text = new StringBuilder();
    boolean escaped = false;
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (escaped || c != '\\') {
        text.append(escaped && c == 'n' ? '\n' : c);
      }
      escaped = !escaped && c == '\\';
    }
    return text.toString();
  }

  /** Returns how to take in one record, or empty if it holds a game that cannot be read. */
  private Optional<Runnable> change(String key, String value) {
    if (key.startsWith(Shelf.FOLDER)) {
      long changed = Shelf.Entry.of(key, value).changed();
      return Shelf.gameIn(value).map(game -> () -> shelf.merge(game, changed));
    }
    return Optional.of(
        () -> {
          if (key.startsWith(Results.FOLDER)) {
            String id = key.substring(Results.FOLDER.length());
            Result.parse(value).ifPresent(result -> new Results(store).offer(id, result));
          } else if (store.get(key).isEmpty() || isBetterTime(key, value)) {
            store.put(key, value);
          }
        });
  }

  private boolean isBetterTime(String key, String value) {
    return key.startsWith(BestTimes.FOLDER) && millis(value) < millis(store.get(key).orElse(""));
  }

  private static int millis(String value) {
    return Notation.NUMBERS.read(value).orElse(Integer.MAX_VALUE);
  }
}
