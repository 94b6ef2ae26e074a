package dev.gridpuzzle.cli.io;

import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import java.util.Optional;

/** Warns of a deal that could be read, but may not be what its author meant. */
public final class DealWarnings {
  private DealWarnings() {}

  /** Says nothing of an entry that is not a deal. */
  public static void show(String source, PuzzleEntry entry, Streams streams) {
    if (!(entry.content() instanceof Content.Sudoku deal)) {
      return;
    }
    String place = BoardSource.place(source, entry.line()) + ": ";
    oddLength(deal.puzzle()).ifPresent(warning -> streams.warn(place + warning));
    // A word and one such number could as well be a pair with a typo.
    entry
        .title()
        .filter(title -> title.matches("[^\\s,;]+[\\s,;]+[1-4][\\s,;]*"))
        .ifPresent(title -> streams.note(place + "Took \"" + title + "\" as a title, not a pair."));
  }

  /** Returns what to tell of a deal that is shorter or longer than a game. */
  public static Optional<String> oddLength(SudokuPuzzle deal) {
    int pairs = deal.offers().size();
    String count = "This deal has " + pairs + (pairs == 1 ? " pair" : " pairs");
    if (pairs < SudokuPuzzle.MAX_ROUNDS) {
      return Optional.of(count + ", and a game may need 12. If it runs out, the game is lost.");
    }
    return pairs == SudokuPuzzle.MAX_ROUNDS
        ? Optional.empty()
        : Optional.of(count + ". Those past the 12th are never offered.");
  }
}
