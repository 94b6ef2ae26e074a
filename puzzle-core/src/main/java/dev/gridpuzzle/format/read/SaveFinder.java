package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.save.Opened;
import dev.gridpuzzle.format.save.SaveReader;
import java.io.IOException;

/** Finds where a saved game and its comments end, and leaves their meaning to the strict parser. */
final class SaveFinder {
  private final LineQueue queue;
  private final SaveReader save = new SaveReader();

  private SaveFinder(LineQueue queue) {
    this.queue = queue;
  }

  /** Reads a game, with the comments and titles that stood above its header, one to a line. */
  static Opened read(LineQueue queue, TextLine header, String above) throws IOException {
    return new SaveFinder(queue).read(header, above);
  }

  private Opened read(TextLine header, String above) throws IOException {
    boolean fits = takeComments(header, above);
    TextLine last = header;
    for (TextLine line = header; line != null && fits; line = queue.first()) {
      boolean first = line.equals(header);
      if (!first && (save.hasEnded() || startsBoard(line))) {
        break;
      }
      queue.skipThrough(line);
      fits = first || (!line.above.overflowed && takeComments(line, line.above.comments()));
      fits = fits && save.take(line.number, line.raw);
      last = line;
    }
    if (!save.hasEnded()) {
      queue.throwIfRefused();
    }
    Margin below = queue.nextMargin();
    String comments = below.comments();
    String own = queue.first() == null ? comments : comments.substring(0, endOfUpperPart(comments));
    if (!fits || below.overflowed || !takeComments(last, own)) {
      throw queue.refuseAsTooLarge(header.span());
    }
    return save.finish();
  }

  /** Comments belong to the board above them up to a blank line; without one, to the next. */
  static int endOfUpperPart(String comments) {
    return comments.startsWith("\n") ? 0 : comments.indexOf("\n\n") + 1;
  }

  private boolean takeComments(TextLine near, String comments) {
    boolean fits = true;
    for (int start = 0, end; fits && start < comments.length(); start = end + 1) {
      end = comments.indexOf('\n', start);
      fits = save.take(near.number, comments.substring(start, end));
    }
    return fits;
  }

  private static boolean startsBoard(TextLine line) {
    return switch (line.kind) {
      case SAVE_HEADER, ABC_HEADER, TRAIL_ID, SUDOKU_ID, JSON -> true;
      default -> false;
    };
  }
}
