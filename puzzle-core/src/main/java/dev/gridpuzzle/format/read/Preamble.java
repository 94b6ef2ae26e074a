package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.TextSource;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What stands above a board: titles, comments, and the seed that one of them names. */
final class Preamble {
  @Nullable TextLine firstTitle;
  @Nullable TextLine title;
  OptionalLong seed = OptionalLong.empty();

  /** The titles and comments that belong to no board above, one to a line, for a saved game. */
  private final StringBuilder comments = new StringBuilder();

  private boolean belowBoard;

  Preamble(boolean belowBoard) {
    this.belowBoard = belowBoard;
  }

  void addMargin(Margin margin) {
    seed = margin.seed.isPresent() ? margin.seed : seed;
    String lines = margin.comments();
    keep(belowBoard ? lines.substring(SaveFinder.endOfUpperPart(lines)) : lines);
    belowBoard = false;
  }

  void addTitle(TextLine line) {
    title = line;
    firstTitle = firstTitle == null ? line : firstTitle;
    keep("# " + line.whole.strip() + "\n");
  }

  /** A long text above a game is no part of it, and must not keep it from opening. */
  private void keep(String lines) {
    if (comments.length() + lines.length() <= TextSource.LIMIT) {
      comments.append(lines);
    }
  }

  String comments() {
    return comments.toString();
  }
}
