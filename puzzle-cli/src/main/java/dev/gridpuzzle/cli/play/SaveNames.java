package dev.gridpuzzle.cli.play;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names the save of a further puzzle: game.txt, game-2.txt, game-3.txt. */
final class SaveNames {
  /** A number with a leading zero, as in a date, is part of the name and no count. */
  private static final Pattern PARTS =
      Pattern.compile("(?s)(.+?)(?:-([1-9][0-9]{0,2}))?((?<![/\\\\])\\.[^./\\\\]*)?");

  private SaveNames() {}

  /** Returns the first name after this one that no file has. */
  static String after(String name) {
    Matcher parts = PARTS.matcher(name);
    if (!parts.matches()) {
      throw new IllegalArgumentException("A save has a name");
    }
    String extension = parts.group(3) == null ? "" : parts.group(3);
    int count = parts.group(2) == null ? 1 : Integer.parseInt(parts.group(2));
    String next;
    do {
      next = parts.group(1) + "-" + ++count + extension;
    } while (Files.exists(Path.of(next), LinkOption.NOFOLLOW_LINKS));
    return next;
  }
}
