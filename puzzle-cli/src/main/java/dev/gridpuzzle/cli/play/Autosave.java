package dev.gridpuzzle.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.cli.io.AtomicFile;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.format.SavedGame;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps a game in a file, and never writes over anything but a save of the same puzzle. */
public final class Autosave {
  private final @Nullable String boardArgument;
  private @Nullable String file;
  private byte[] lastWritten = new byte[0];
  private @Nullable String problem;

  /** The board argument is never written to, even if it holds a saved game. */
  public Autosave(@Nullable String file, @Nullable String boardArgument) {
    this.file = file;
    this.boardArgument = boardArgument;
  }

  public Optional<String> file() {
    return Optional.ofNullable(file);
  }

  /** Saves if there is a file. A failure waits in {@link #takeProblem}, and the game goes on. */
  public void keep(SavedGame<?, ?> game) {
    if (file != null) {
      problem = write(game, file).orElse(null);
    }
  }

  /** Returns, once, why the last save failed. */
  public Optional<String> takeProblem() {
    Optional<String> taken = Optional.ofNullable(problem);
    problem = null;
    return taken;
  }

  /** Saves to a file and, if that works, keeps doing so. Returns what to tell the player. */
  public String switchTo(String name, SavedGame<?, ?> game) {
    Optional<String> failure = write(game, name);
    if (failure.isEmpty()) {
      file = name;
    }
    return Streams.printable(
        failure.orElse("Saved to " + name + ". Every move will be saved there."));
  }

  private Optional<String> write(SavedGame<?, ?> game, String name) {
    try {
      Path path = AtomicFile.path(name);
      requireOurs(path, game);
      byte[] bytes = game.text().getBytes(UTF_8);
      try (AtomicFile target = new AtomicFile(path)) {
        target.stream().write(bytes);
        target.commit();
      }
      lastWritten = bytes;
      return Optional.empty();
    } catch (IOException failed) {
      return Optional.ofNullable(Failure.cannot("save to " + name, failed).getMessage());
    } catch (IllegalStateException tooLong) {
      return Optional.of("Cannot save to " + name + ". " + tooLong.getMessage() + ".");
    }
  }

  /** Checked at every write, since another program may have put a file there meanwhile. */
  private void requireOurs(Path path, SavedGame<?, ?> game) throws IOException {
    if (isVacant(path)) {
      return;
    }
    if (isBoardArgument(path)) {
      throw new IOException("it is the --board file, which is never written to");
    }
    boolean regular = Files.isRegularFile(path);
    if (regular
        && Files.size(path) == lastWritten.length
        && Arrays.equals(Files.readAllBytes(path), lastWritten)) {
      return;
    }
    if (!regular || !holdsSamePuzzle(path, game)) {
      throw new IOException(
          "it holds something other than a save of this game, and was left as it is");
    }
  }

  /** An empty file, as mktemp leaves one, has nothing to lose. */
  static boolean isVacant(Path path) throws IOException {
    return !Files.exists(path) || (Files.isRegularFile(path) && Files.size(path) == 0);
  }

  boolean isBoardArgument(Path path) {
    return boardArgument != null && AtomicFile.isSameFile(path.toString(), boardArgument);
  }

  private static boolean holdsSamePuzzle(Path path, SavedGame<?, ?> game) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      PuzzleReader reader = PuzzleReader.of(in);
      Content content = reader.next().orElseThrow().content();
      Object start = game.history().start();
      boolean same =
          GameFiles.savedGameIn(content)
              .filter(saved -> start.equals(saved.history().start()))
              .isPresent();
      return same && reader.next().isEmpty();
    } catch (PuzzleFormatException notOurs) {
      return false;
    }
  }
}
