package dev.gridpuzzle.cli.play;

import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.cli.io.AtomicFile;
import dev.gridpuzzle.cli.io.BoardSource;
import dev.gridpuzzle.cli.io.DealWarnings;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Findings;
import dev.gridpuzzle.cli.io.Reading;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Loads what {@code --board} and {@code --save} name, or refuses it with the cause. */
public final class GameFiles {
  private static final Budget QUICK_LOOK = Budget.ofSteps(20_000);

  private GameFiles() {}

  /** Returns the first board of a file or id. */
  public static Content board(String argument, Reading reading, Streams streams) {
    First first = first(argument, reading, "", "");
    DealWarnings.show(first.source, first.entry, streams);
    Findings.warnOfOtherShape(first.source, first.entry, streams);
    if (first.entry.isVariantAssumed()) {
      Verifier.verify(first.entry, QUICK_LOOK)
          .otherVariant()
          .ifPresent(
              other ->
                  streams.warn(
                      "This board has exactly one solution with --variant " + other.label() + "."));
    }
    if (first.hasMore) {
      streams.note(argument + " holds more after its first board. Playing the first.");
    }
    return first.entry.content();
  }

  /** Returns the board of a file that must hold no other. */
  public static PuzzleEntry only(String argument, Reading reading) {
    First first = first(argument, reading, "", "");
    if (first.hasMore) {
      throw new Failure(argument + " holds more after its first board, but only one is wanted.");
    }
    return first.entry;
  }

  /** Returns the game in the save file, or empty if there is no such file yet. */
  public static Optional<Content> saved(Autosave autosave) {
    if (autosave.file().isEmpty()) {
      return Optional.empty();
    }
    String name = autosave.file().get();
    String untouched = " The file was left as it is.";
    Failure notOurs =
        new Failure("--save " + name + " holds something other than one saved game." + untouched);
    byte[] bytes;
    try {
      Path path = AtomicFile.path(name);
      AtomicFile.requireNotInUse(path);
      if (Autosave.isVacant(path)) {
        return Optional.empty();
      }
      if (autosave.isBoardArgument(path)) {
        throw new Failure(
            "--board and --save name the same file, and --board is never written to.");
      }
      if (!Files.isRegularFile(path)) {
        throw notOurs;
      }
      // Read before the game is, so that a change in between counts as another program's.
      bytes = Autosave.contentOf(path);
    } catch (IOException failed) {
      throw Failure.cannot("use --save " + name, failed);
    }
    First first = first(name, Reading.BY_CONTENT, " That is no saved game to resume.", untouched);
    Content content = first.entry.content();
    autosave.resume(
        savedGameIn(content).filter(game -> !first.hasMore).orElseThrow(() -> notOurs), bytes);
    return Optional.of(content);
  }

  /** Returns the saved game of either puzzle, if that is what was read. */
  public static Optional<SavedGame<?, ?>> savedGameIn(Content content) {
    if (content instanceof Content.SavedTrail saved) {
      return Optional.of(saved.game());
    }
    return content instanceof Content.SavedSudoku saved
        ? Optional.of(saved.game())
        : Optional.empty();
  }

  /** A legal board, and whether anything follows it in its source. */
  private record First(String source, PuzzleEntry entry, boolean hasMore) {}

  /** Unreadable text is refused with both remarks, and a broken rule with only the second. */
  private static First first(
      String argument, Reading reading, String ifUnreadable, String ifRefused) {
    try (BoardSource source = BoardSource.open(argument, reading)) {
      try {
        PuzzleEntry entry = source.next().orElseThrow();
        if (entry.content() instanceof Content.Illegal) {
          String place = BoardSource.place(source.name(), entry.line());
          throw new Failure(place + ": " + Verifier.verify(entry.content()) + ifRefused);
        }
        return new First(source.name(), entry, hasMore(source));
      } catch (PuzzleFormatException fault) {
        String place = BoardSource.place(source.name(), fault.line());
        String reason = Findings.describe(fault, Language.english());
        throw new Failure(place + ": " + reason + ifUnreadable + ifRefused, fault);
      }
    } catch (IOException failed) {
      throw Failure.cannot("read " + argument, failed);
    }
  }

  private static boolean hasMore(BoardSource source) throws IOException {
    try {
      return source.next().isPresent();
    } catch (PuzzleFormatException somethingUnreadable) {
      return true;
    }
  }
}
