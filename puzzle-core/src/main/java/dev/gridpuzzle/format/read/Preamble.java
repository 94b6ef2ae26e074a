package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.TextSource;
import dev.gridpuzzle.internal.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What stands between two boards: titles, comments, and the seed that a comment names. */
final class Preamble {
  private static final String SEED = "seed";

  @Nullable Line firstTitle;
  @Nullable Line title;
  @Nullable Heading heading;
  OptionalLong seed = OptionalLong.empty();

  /** For a saved game, which keeps them. A title is noted as a comment. */
  final List<String> comments = new ArrayList<>();

  /** The comments that touch the board above, if a blank line parts them from the next. */
  final List<String> commentsOfBoardAbove = new ArrayList<>();

  private boolean touchesBoardAbove;
  private long characters;

  Preamble(boolean belowBoard) {
    touchesBoardAbove = belowBoard;
  }

  /** Notes a line that is no part of a board. */
  void add(Line line) {
    if (line.kind.isWritten() && line.isWrittenRow()) {
      touchesBoardAbove = false;
      title = line;
      firstTitle = firstTitle == null ? line : firstTitle;
      keep("# " + line.whole.strip());
    } else if (!line.comment().isEmpty() && (line.text.isBlank() || !line.kind.isWritten())) {
      noteSeed(line.comment());
      Heading named = Heading.of(line);
      heading = named == null ? heading : named;
      keep(line.text.isBlank() ? line.raw : line.comment());
    } else if (line.kind == LineKind.BLANK && touchesBoardAbove) {
      touchesBoardAbove = false;
      commentsOfBoardAbove.addAll(comments);
      comments.clear();
    }
  }

  /** Returns what the caller asked for, with the variant that a heading names. */
  Meaning applyTo(Meaning meaning) {
    return heading == null ? meaning : meaning.with(heading.variant());
  }

  @Nullable SizeLine size() {
    return heading != null && heading.size() != null ? heading.size() : SizeLine.of(title);
  }

  /** Tells whether there were more comments than could be kept. */
  boolean hasOverflowed() {
    return characters > TextSource.LIMIT;
  }

  private void keep(String comment) {
    characters += comment.length() + 1;
    if (!hasOverflowed()) {
      comments.add(comment);
    }
  }

  /** Finds the word "seed" and a number after it, as in "# Seed 7" or "// seed=-3". */
  private void noteSeed(String comment) {
    for (int at = 1; at < comment.length(); at++) {
      if (comment.regionMatches(true, at, SEED, 0, SEED.length())
          && !Ascii.isWordPart(comment, at - 1)) {
        int start = at + SEED.length();
        while (start < comment.length() && " \t:=".indexOf(comment.charAt(start)) >= 0) {
          start++;
        }
        int end = Ascii.endOfDigits(comment, comment.startsWith("-", start) ? start + 1 : start);
        String digits = Ascii.isWordPart(comment, end) ? "" : comment.substring(start, end);
        try {
          seed = OptionalLong.of(Long.parseLong(digits));
          return;
        } catch (NumberFormatException noSeed) {
          // The word may come again.
        }
      }
    }
  }
}
