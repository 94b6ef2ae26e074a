package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.console.TrailDialogue;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.output.Labelled;
import dev.gridpuzzle.cli.output.TextSink;
import dev.gridpuzzle.cli.play.Autosave;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.cli.tui.FullScreen;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailAnalysis;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Fill a grid with consecutive numbers that touch, on any board.",
    footer = {
      "  puzzle play trail --level 1",
      "  puzzle play trail --seed 7 --start 3,2 --save game.txt",
      "  puzzle play trail --variant hex --size 7 --level 3",
      "  puzzle play trail --board board.txt --letters",
      "  puzzle play trail --board grid.csv --variant numbrix",
      "  puzzle play trail --size 6 --tui"
    })
final class PlayTrail extends PlayGame<TrailState, TrailMove> {
  @Mixin final ReadingOptions as = new ReadingOptions();
  @Mixin final TrailOptions trail = new TrailOptions();

  @Option(names = "--letters", order = 12, description = TrailOptions.LETTERS_HELP)
  boolean letters;

  @Override
  FormOption as() {
    return as;
  }

  @Override
  void checkOptions() {
    super.checkOptions();
    trail.given().forEach(option -> refuseWithBoard(option, option));
  }

  @Override
  void checkAgreement(SavedGame<TrailState, TrailMove> saved) {
    super.checkAgreement(saved);
    TrailPuzzle puzzle = saved.history().state().puzzle();
    if (trail.level != null) {
      OptionalInt level = TrailSolver.analyze(puzzle).level();
      requireAgreement(
          level.equals(OptionalInt.of(trail.level)),
          "--level " + trail.level,
          level.isPresent() ? "is at level " + level.getAsInt() : "has no level");
    }
    checkBoard(saved);
    Optional<String> wanted = trail.startCell().map(TextSink::start);
    boolean madeSo =
        wanted.isPresent() && saved.options().orElse("").endsWith(" start=" + wanted.get());
    requireAgreement(
        wanted.isEmpty() || madeSo || wanted.equals(TextSink.start(puzzle)),
        "--start " + trail.start,
        TextSink.start(puzzle).map(cell -> "starts at " + cell).orElse("gives no 1"));
  }

  /** The puzzle itself shows its variant and its size. Only its options tell the rest. */
  private void checkBoard(SavedGame<TrailState, TrailMove> saved) {
    TrailPuzzle puzzle = saved.history().state().puzzle();
    if (as.variant != null && board == null) {
      requireAgreement(
          as.variant == puzzle.variant(),
          "--variant " + as.variant.label(),
          "is of the variant " + puzzle.variant().label());
    }
    BoardOptions.Size size = trail.board.size;
    boolean squares = puzzle.variant() != Variant.HEX;
    if (size != null && squares && trail.board.shape == null) {
      requireAgreement(
          size.width() == puzzle.width() && size.height() == puzzle.height(),
          "--size " + size,
          "has size "
              + new BoardOptions.Size(
                  puzzle.width(), puzzle.height(), puzzle.width() == puzzle.height()));
    }
    if (trail.board.given().isEmpty()
        || (squares && trail.board.given().equals(List.of("--size")))) {
      return;
    }
    List<String> made = List.of(saved.options().orElse("").split(" ", -1));
    for (String word : trail.board.generator(puzzle.variant()).options().split(" ", -1)) {
      requireAgreement(
          made.contains(word)
              || (size == null && word.startsWith("size="))
              || word.startsWith("variant="),
          "The board of " + String.join(" and ", trail.board.given()),
          saved.options().map(options -> "was made with " + options).orElse("was not generated"));
    }
  }

  @Override
  SavedGame<TrailState, TrailMove> gameOf(Content content, String name, Streams streams) {
    refuseIf(
        content.kind() == PuzzleKind.SUDOKU,
        name + " holds Micro Sudoku. Play it with: puzzle play sudoku");
    SavedGame<TrailState, TrailMove> game =
        content instanceof Content.SavedTrail saved
            ? saved.game()
            : SavedGame.of(((Content.Trail) content).puzzle());
    TrailAnalysis analysis = TrailSolver.analyze(game.history().state().puzzle());
    switch (analysis.outcome()) {
      case UNIQUE -> {}
      case MULTIPLE -> streams.warn("This board has several solutions. Any of them wins.");
      case UNDECIDED ->
          streams.warn("This board may have no solution, or several. " + analysis.message());
      case UNSOLVABLE -> throw new Failure(name + " is unsolvable. " + analysis.message());
    }
    return game;
  }

  @Override
  Optional<Difficulty> gradeOf(TrailState start) {
    return TrailSolver.analyze(start.puzzle()).difficulty();
  }

  @Override
  void play(Streams streams, Autosave autosave, Optional<SavedGame<TrailState, TrailMove>> loaded) {
    if (loaded.isPresent()) {
      SavedGame<TrailState, TrailMove> game = loaded.get();
      TrailPuzzle puzzle = game.history().state().puzzle();
      Notation notation = letters ? TrailOptions.notation(true, puzzle) : game.notation();
      play(streams, begin(streams, autosave, Session.ofTrail(game.withNotation(notation))));
      return;
    }
    TrailGenerator generator = trail.generator(seeds, as.variant);
    Notation notation = TrailOptions.notation(letters, generator);
    long seed = seeds.givenOrAnnounced(streams);
    Function<Optional<Cell>, Sitting<TrailState, TrailMove>> generate =
        start -> {
          TrailGenerator chosen = start.map(generator::withStartCell).orElse(generator);
          var game = orNotFound(() -> SavedGame.ofTrail(chosen, seed));
          return begin(streams, autosave, Session.ofTrail(game.withNotation(notation)));
        };
    if (tui || trail.start != null || !Labelled.isClassic(generator)) {
      play(streams, generate.apply(Optional.empty()));
    } else {
      TrailDialogue.askAndPlay(streams, generator.grid().rows(), notation, generate);
    }
  }

  private void play(Streams streams, Sitting<TrailState, TrailMove> sitting) {
    if (tui && !sitting.isOver()) {
      FullScreen.playTrail(streams, sitting);
    } else {
      TrailDialogue.play(streams, sitting);
    }
  }
}
