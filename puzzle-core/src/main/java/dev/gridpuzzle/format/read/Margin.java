package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.format.text.TextSource;
import dev.gridpuzzle.internal.Ascii;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What stands between a line and the one before it: blank lines, rules and comments. */
final class Margin {
  private static final String SEED = "seed";

  /** The most blank or comment lines in a row. */
  int blanks;

  /** Whether a blank line holds spaces, as a row of blank cells would. */
  boolean hasSpaces;

  /** The lines of dashes, as frames have them. */
  int rules;

  /** Whether the line above is a row without a frame. */
  boolean underBareRow;

  /** The characters of all the rules together. */
  int ruleLength;

  /** The seed that a comment names. */
  OptionalLong seed = OptionalLong.empty();

  /** Whether there were more comments than the limit lets a margin keep. */
  boolean overflowed;

  private int blanksInARow;

  /** One comment to a line, as written, and an empty line for each gap. */
  private @Nullable StringBuilder comments;

  /** Notes a line that holds nothing to read. */
  void add(TextLine line) {
    boolean rule = line.kind == LineKind.RULE;
    rules += rule ? 1 : 0;
    ruleLength += rule ? Math.min(line.text.length(), TextSource.LIMIT - ruleLength) : 0;
    blanksInARow = rule ? 0 : blanksInARow + 1;
    blanks = Math.max(blanks, blanksInARow);
    hasSpaces |= !line.whole.isEmpty() && line.whole.isBlank();
    String comment = line.comment();
    if (!comment.isEmpty()) {
      noteSeed(comment);
      keep(line.text.isBlank() ? line.raw : comment);
    } else if (!rule && (size() == 0 || !endsWithGap())) {
      keep("");
    }
  }

  private boolean endsWithGap() {
    return size() == 1 || requireNonNull(comments).charAt(size() - 2) == '\n';
  }

  private void keep(String comment) {
    if (size() + comment.length() > TextSource.LIMIT) {
      overflowed = true;
      return;
    }
    if (comments == null) {
      comments = new StringBuilder();
    }
    comments.append(comment).append('\n');
  }

  int size() {
    return comments == null ? 0 : comments.length();
  }

  /** Returns the comments, each with a line end; a line end alone stands for blank lines. */
  String comments() {
    return comments == null ? "" : comments.toString();
  }

  private void noteSeed(String comment) {
    for (int at = 1; at + SEED.length() < comment.length(); at++) {
      if (comment.regionMatches(true, at, SEED, 0, SEED.length())
          && !Ascii.isWordPart(comment, at - 1)
          && noteNumber(comment, at + SEED.length())) {
        return;
      }
    }
  }

  private boolean noteNumber(String comment, int from) {
    int start = from;
    while (start < comment.length() && " \t:=".indexOf(comment.charAt(start)) >= 0) {
      start++;
    }
    int digits = comment.startsWith("-", start) ? start + 1 : start;
    int end = Ascii.endOfDigits(comment, digits);
    if (end == digits || Ascii.isWordPart(comment, end)) {
      return false;
    }
    try {
      seed = OptionalLong.of(Long.parseLong(comment.substring(start, end)));
      return true;
    } catch (NumberFormatException tooLongForASeed) {
      return false;
    }
  }
}
