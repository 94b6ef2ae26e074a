package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.io.Terminals;
import dev.gridpuzzle.cli.play.Autosave;
import dev.gridpuzzle.cli.play.GameFiles;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What both play commands do: find the game to resume or load, if there is one. */
abstract class PlayGame<S extends GameState<S, M>, M extends Move> extends BaseCommand {
  @Option(
      names = "--board",
      paramLabel = "FILE",
      order = 0,
      description =
          "Play a puzzle or saved game from a file, or a one-line id. The file is never written to.")
  @Nullable File board;

  @Mixin final SeedOptions seeds = new SeedOptions();

  @Option(
      names = "--save",
      paramLabel = "FILE",
      order = 30,
      description = "Save after every move. If the file holds a game, resume it.")
  @Nullable File save;

  @Option(names = "--tui", order = 31, description = "Play full screen, with arrow keys and mouse.")
  boolean tui;

  abstract FormOption as();

  /** Returns the game that a file holds, or fails if it holds none for this command. */
  abstract SavedGame<S, M> gameOf(Content content, String name, Streams streams);

  abstract Optional<Difficulty> gradeOf(S start);

  /** Plays a game that was loaded, or else a new one. */
  abstract void play(Streams streams, Autosave autosave, Optional<SavedGame<S, M>> loaded);

  void checkOptions() {
    refuseIf(
        as().form != null && board == null, "--as says how to read --board, which is not given.");
    refuseWithBoard("--seed", seeds.seed);
    refuseWithBoard("--difficulty", seeds.difficulty);
    if (board != null && Suggestions.isSeed(board.getPath()) && !board.exists()) {
      throw new Failure(
          "Cannot read %s: no such file or folder.".formatted(board)
              + Suggestions.didYouMean(List.of("--seed " + board)));
    }
  }

  void checkAgreement(SavedGame<S, M> saved) {
    if (seeds.seed != null) {
      String actual =
          saved.seed().isPresent() ? "has seed " + saved.seed().getAsLong() : "has no seed";
      requireAgreement(
          saved.seed().equals(OptionalLong.of(seeds.seed)), "--seed " + seeds.seed, actual);
    }
    if (seeds.difficulty != null) {
      Optional<Difficulty> grade = gradeOf(saved.history().start());
      requireAgreement(
          grade.equals(Optional.of(seeds.difficulty)),
          "--difficulty " + seeds.difficulty.label(),
          grade.map(g -> "is " + g.label()).orElse("has no grade"));
    }
  }

  @Override
  final int run(Streams streams, CommandLine command) {
    checkOptions();
    Terminals terminals = streams.terminals();
    refuseIf(
        tui && (!terminals.in() || !terminals.out() || terminals.dumb()),
        "--tui needs a terminal that can move its cursor. Drop the option to play by typing.");
    String boardName = board == null ? null : board.getPath();
    Autosave autosave = new Autosave(save == null ? null : save.getPath(), boardName);
    Optional<SavedGame<S, M>> fromBoard =
        Optional.ofNullable(boardName)
            .map(name -> gameOf(GameFiles.board(name, as().reading(), streams), name, streams));
    Optional<SavedGame<S, M>> resumed =
        GameFiles.saved(autosave).map(content -> gameOf(content, "--save " + save, streams));
    if (resumed.isPresent()) {
      checkAgreement(resumed.get());
      S start = resumed.get().history().start();
      boolean samePuzzle = fromBoard.isEmpty() || fromBoard.get().history().start().equals(start);
      requireAgreement(samePuzzle, "--board", "is of another puzzle");
      streams.note("Resuming the game in " + save + ".");
    }
    play(streams, autosave, resumed.or(() -> fromBoard));
    return 0;
  }

  /** Sits down to a game, and saves it as it opens. */
  final Sitting<S, M> begin(Streams streams, Autosave autosave, Session<S, M> session) {
    Sitting<S, M> sitting = new Sitting<>(session, autosave, streams.terminals().in());
    if (!sitting.isOver()) {
      autosave.begin(sitting.game());
    }
    return sitting;
  }

  final void refuseWithBoard(String option, @Nullable Object value) {
    refuseIf(
        board != null && value != null,
        "--board contradicts " + option + ", which is for generating a puzzle.");
  }

  final void requireAgreement(boolean agrees, String option, String actual) {
    refuseIf(
        !agrees,
        "%s disagrees with the game in %s, which %s. The file was left as it is."
            .formatted(option, save, actual));
  }
}
