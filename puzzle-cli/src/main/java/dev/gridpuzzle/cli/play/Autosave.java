package dev.gridpuzzle.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.cli.io.AtomicFile;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.format.SavedGame;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps a game in a file, but never writes over moves or text that the game does not hold. */
public final class Autosave {
  /** More than a save and its comments can take, in any encoding. */
  private static final int LONGEST_FILE = 8 << 20;

  private final @Nullable String boardArgument;
  private @Nullable String file;
  private byte[] lastSeen = new byte[0];
  private @Nullable SavedGame<?, ?> kept;
  private @Nullable String problem;

  /** The board argument is never written to, even if it holds a saved game. */
  public Autosave(@Nullable String file, @Nullable String boardArgument) {
    this.file = file;
    this.boardArgument = boardArgument;
  }

  public Optional<String> file() {
    return Optional.ofNullable(file);
  }

  /** Returns the game as it was last saved or resumed. */
  Optional<SavedGame<?, ?>> kept() {
    return Optional.ofNullable(kept);
  }

  /** Notes what the file held when its game was loaded. */
  void resume(SavedGame<?, ?> game, byte[] content) {
    kept = game;
    lastSeen = content;
  }

  /** Saves a game as it opens, unless it was resumed unchanged: opening a save writes nothing. */
  public void begin(SavedGame<?, ?> game) {
    if (!game.equals(kept)) {
      keep(game);
    }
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

  /** Returns the autosave of the next puzzle. It gets a new file, so this game's save stays. */
  public Autosave forNextPuzzle() {
    return new Autosave(file == null ? null : SaveNames.after(file), boardArgument);
  }

  private Optional<String> write(SavedGame<?, ?> game, String name) {
    try {
      byte[] bytes = game.text().getBytes(UTF_8);
      try (AtomicFile target =
          new AtomicFile(AtomicFile.path(name), path -> requireNoLoss(path, name, game))) {
        target.stream().write(bytes);
        target.commit();
      }
      resume(game, bytes);
      return Optional.empty();
    } catch (IOException failed) {
      return Optional.ofNullable(Failure.cannot("save to " + name, failed).getMessage());
    } catch (IllegalStateException tooLong) {
      return Optional.of("Cannot save to " + name + ". " + tooLong.getMessage() + ".");
    }
  }

  /** Checked at every write, since another game or program may have written there meanwhile. */
  private void requireNoLoss(Path path, String name, SavedGame<?, ?> game) throws IOException {
    if (isVacant(path)) {
      return;
    }
    if (isBoardArgument(path)) {
      throw new IOException("it is the --board file, which is never written to");
    }
    byte[] content = contentOf(path);
    boolean current = file != null && AtomicFile.isSameFile(file, name);
    if (current && Arrays.equals(content, lastSeen)) {
      return;
    }
    Optional<SavedGame<?, ?>> old =
        onlySaveIn(content).filter(save -> save.history().start().equals(game.history().start()));
    if (old.isPresent() && SaveComparison.continues(game, old.get())) {
      return;
    }
    if (current) {
      throw new IOException(
          "another game or program has changed it, so it was left as it is. Save this game under"
              + " another name");
    }
    throw new IOException(
        old.isEmpty()
            ? "it holds something other than a save of this game, and was left as it is"
            : "it holds other moves, marks or notes for this puzzle, and was left as it is. Resume"
                + " that game with --save "
                + name
                + ", or delete the file to replace it");
  }

  /** An empty file, as mktemp leaves one, has nothing to lose. */
  static boolean isVacant(Path path) throws IOException {
    return !Files.exists(path) || (Files.isRegularFile(path) && Files.size(path) == 0);
  }

  boolean isBoardArgument(Path path) {
    return boardArgument != null && AtomicFile.isSameFile(path.toString(), boardArgument);
  }

  static byte[] contentOf(Path path) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      return in.readNBytes(LONGEST_FILE);
    }
  }

  private static Optional<SavedGame<?, ?>> onlySaveIn(byte[] content) throws IOException {
    try {
      PuzzleReader reader = PuzzleReader.of(new ByteArrayInputStream(content)).readAnyBoard();
      Optional<SavedGame<?, ?>> game =
          reader.next().flatMap(entry -> GameFiles.savedGameIn(entry.content()));
      return content.length < LONGEST_FILE && reader.next().isEmpty() ? game : Optional.empty();
    } catch (PuzzleFormatException notASave) {
      return Optional.empty();
    }
  }
}
