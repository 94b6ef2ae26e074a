package dev.gridpuzzle.format.save;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Timeline;
import dev.gridpuzzle.format.text.TextSource;
import dev.gridpuzzle.trail.TrailMove;

/** Writes the saved-game format. A change to what it writes needs a new {@link #VERSION}. */
public final class SaveWriter {
  static final int VERSION = 3;

  /** Version 3 adds other boards and links, so a game that needs neither still opens in 1.1.0. */
  static final int FOR_SMALL_SQUARES = 2;

  private final StringBuilder text = new StringBuilder();
  private boolean hasLinks;

  private SaveWriter() {}

  public static String write(SaveCodec<?> codec, Timeline<?, ?> timeline, Details details) {
    // The reader limits the size of the comments and of the game separately.
    SaveWriter comments = new SaveWriter();
    details.comments().forEach(comments::line);

    SaveWriter game = new SaveWriter();

    game.line("puzzle " + codec.id());
    game.details(details);
    var undone = timeline.undoneChanges();
    timeline.changes().forEach(change -> game.change(codec, change));
    undone.forEach(change -> game.change(codec, change));
    if (!undone.isEmpty()) {
      game.line("undo " + undone.size());
    }
    for (Cell cell : timeline.marks().cells()) {
      game.line("marks " + marks(timeline.marks(), cell));
    }
    timeline.marks().links().forEach(link -> game.line(game.link(link)));
    game.line("end");
    if (Math.max(game.text.length(), comments.text.length()) > TextSource.LIMIT) {
      throw new IllegalStateException(
          "The game has too many moves or notes for a saved game of 1 MiB");
    }
    int version = game.hasLinks ? VERSION : codec.version();
    return "gridpuzzle saved game " + version + "\n" + comments.text + game.text;
  }

  private void details(Details details) {
    details.notes().forEach((key, value) -> escaped("note " + key, value));
    if (details.millisPlayed() > 0) {
      line("time " + details.millisPlayed());
    }
    if (details.hintsUsed() > 0) {
      line("hints " + details.hintsUsed());
    }
    Details.Origin origin = details.origin();
    if (origin != null) {
      if (origin.options() != null) {
        escaped("options", origin.options());
      }
      origin.level().ifPresent(level -> line("level " + level));
      line("seed " + origin.seed() + " " + origin.difficulty().label());
    }
    if (details.notation() == Notation.LETTERS) {
      line("letters");
    }
  }

  private void change(SaveCodec<?> codec, Timeline.Change<? extends Move> change) {
    codec.requireMarks(change.toggled());
    text.append(change.move().map(SaveWriter::words).orElse("pencil"));
    for (Cell cell : change.toggled().cells()) {
      text.append(" / ").append(marks(change.toggled(), cell));
    }
    change.toggled().links().forEach(link -> text.append(" / ").append(link(link)));
    text.append('\n');
  }

  private String link(PencilMarks.Link link) {
    hasLinks = true;
    return "link " + words(link.first()) + " " + words(link.second());
  }

  private static String words(Cell cell) {
    return cell.row() + " " + cell.column();
  }

  private static String words(Move move) {
    if (move instanceof Placement place) {
      return "place " + place.number() + " " + words(place.cell());
    }
    return move instanceof TrailMove.Erase erase ? "erase " + erase.number() : "pass";
  }

  private static String marks(PencilMarks marks, Cell cell) {
    StringBuilder words = new StringBuilder(words(cell));
    marks.at(cell).forEach(number -> words.append(' ').append(number));
    return words.toString();
  }

  private void escaped(String start, String value) {
    line(value.isEmpty() ? start : start + " " + NoteText.escape(value));
  }

  private void line(String line) {
    text.append(line).append('\n');
  }
}
