package dev.gridpuzzle.cli.play;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.cli.io.AtomicFile;
import dev.gridpuzzle.cli.io.BoardSource;
import dev.gridpuzzle.cli.io.DealWarnings;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.format.BoardForm;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Loads what {@code --board} and {@code --save} name, or refuses it with the cause. */
public final class GameFiles {
  private GameFiles() {}

  /** Returns the first board of a file or id. */
  public static Content board(String argument, @Nullable BoardForm form, Streams streams) {
    return read(
        argument,
        form,
        source -> {
          PuzzleEntry entry = source.next().orElseThrow();
          DealWarnings.show(source.name(), entry, streams);
          if (hasMore(source)) {
            streams.note(argument + " holds more after its first board. Playing the first.");
          }
          return legal(source, entry, "");
        },
        "");
  }

  /** Returns the board of a file that must hold no other. */
  public static Content only(String argument) {
    return read(
        argument,
        null,
        source -> {
          Content content = legal(source, source.next().orElseThrow(), "");
          if (hasMore(source)) {
            throw new Failure(
                argument + " holds more after its first board, but only one is wanted.");
          }
          return content;
        },
        "");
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
    Reading onlySave =
        source -> {
          Content content = legal(source, source.next().orElseThrow(), untouched);
          if (savedGameIn(content).isEmpty() || hasMore(source)) {
            throw notOurs;
          }
          autosave.resume(savedGameIn(content).get(), bytes);
          return content;
        };
    return Optional.of(read(name, null, onlySave, " That is no saved game to resume." + untouched));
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

  private interface Reading {
    Content from(BoardSource source) throws IOException;
  }

  private static Content read(
      String argument, @Nullable BoardForm form, Reading reading, String afterFault) {
    try (BoardSource source = BoardSource.open(argument, form)) {
      try {
        return reading.from(source);
      } catch (PuzzleFormatException fault) {
        String place = BoardSource.place(source.name(), fault.line());
        throw new Failure(
            place + ": " + BoardSource.describe(fault, Language.english()) + afterFault, fault);
      }
    } catch (IOException failed) {
      throw Failure.cannot("read " + argument, failed);
    }
  }

  private static Content legal(BoardSource source, PuzzleEntry entry, String afterFault) {
    if (entry.content() instanceof Content.Illegal) {
      String place = BoardSource.place(source.name(), entry.line());
      throw new Failure(place + ": " + Verifier.verify(entry.content()) + afterFault);
    }
    return entry.content();
  }

  private static boolean hasMore(BoardSource source) throws IOException {
    try {
      return source.next().isPresent();
    } catch (PuzzleFormatException somethingUnreadable) {
      return true;
    }
  }
}
