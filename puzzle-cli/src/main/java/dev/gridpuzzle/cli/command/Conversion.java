package dev.gridpuzzle.cli.command;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.cli.io.BoardSource;
import dev.gridpuzzle.cli.io.Boards;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Findings;
import dev.gridpuzzle.cli.io.Progress;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.output.Destination;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.output.Labelled;
import dev.gridpuzzle.cli.output.PuzzleSink;
import dev.gridpuzzle.cli.output.Relabeller;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.verify.Report;
import dev.gridpuzzle.verify.Verifier;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Passes the boards that are read on to a format, and reports those that it cannot hold. */
final class Conversion implements Boards.Visitor {
  private final Streams streams;
  private final OutputOptions options;
  private final Destination out;
  private final Progress progress;

  /** A lone board is written differently from one of several, so the first waits for a second. */
  private @Nullable Labelled first;

  private @Nullable PuzzleSink sink;
  private boolean complete = true;

  Conversion(Streams streams, OutputOptions options, Destination out, Progress progress) {
    this.streams = streams;
    this.options = options;
    this.out = out;
    this.progress = progress;
  }

  @Override
  public void board(String source, PuzzleEntry entry) {
    Labelled board;
    try {
      board = label(source, entry);
    } catch (Failure refused) {
      unreadable(source, entry.line(), Optional.empty(), String.valueOf(refused.getMessage()));
      return;
    }
    try {
      if (first == null) {
        first = board;
      } else {
        sink(true).prepare(board).write();
      }
    } catch (IOException cause) {
      throw out.failed(cause);
    }
    progress.step();
  }

  @Override
  public void unreadable(String source, long line, Optional<PuzzleKind> kind, String reason) {
    complete = false;
    streams.note(BoardSource.place(source, line) + ": " + reason);
  }

  /** Returns whether every board was converted. */
  boolean finish() {
    try {
      if (!complete && out.wouldReplace()) {
        streams.note(
            options.output + " was left as it is, since not every board could be converted.");
      } else if (first != null) {
        sink(false).finish();
        out.commit();
        if (!complete && out.isFile()) {
          streams.note(options.output + " holds only the boards that could be converted.");
        }
      }
    } catch (IOException cause) {
      throw out.failed(cause);
    }
    return complete;
  }

  private PuzzleSink sink(boolean several) throws IOException {
    if (sink == null) {
      sink = options.sink(out.stream(), several);
      sink.prepare(requireNonNull(first)).write();
    }
    return sink;
  }

  private Labelled label(String source, PuzzleEntry entry) {
    String place = BoardSource.place(source, entry.line());
    Content content = entry.content();
    OptionalLong seed = entry.seed();
    if (content instanceof Content.SavedTrail saved) {
      content = new Content.Trail(saved.game().history().state().puzzle());
      seed = leaveMoves(saved.game(), place);
    } else if (content instanceof Content.SavedSudoku saved) {
      content = new Content.Sudoku(saved.game().history().state().puzzle());
      seed = leaveMoves(saved.game(), place);
    }
    requireFormatHolds(content, entry);
    if (options.format == Format.ABC_PATH && content instanceof Content.Trail trail) {
      warnOfAbcPathSolver(trail.puzzle(), place);
    }
    if (options.format == Format.LINE || options.format == Format.ABC_PATH) {
      Findings.warnOfOtherShape(source, entry, streams);
      return new Labelled(content, OptionalLong.empty(), Optional.empty());
    }
    Report report =
        content.equals(entry.content()) ? Verifier.verify(entry) : Verifier.verify(content);
    if (!report.verdict().isOk()) {
      streams.warn(place + ": " + Findings.verdict(entry, report));
    } else {
      Findings.warnOfOtherShape(source, entry, streams);
    }
    return Relabeller.label(content, seed, report);
  }

  /** The file reads back here, but the program that the format is for is stricter. */
  private void warnOfAbcPathSolver(TrailPuzzle puzzle, String place) {
    int blanks = 4 * (puzzle.width() + 1) - puzzle.clues().size();
    long givens = IntStream.rangeClosed(1, puzzle.lastNumber()).filter(puzzle::isGiven).count();
    if (blanks > 0 || givens != 1) {
      streams.warn(
          "%s: The ABC Path solver will reject this file. It needs all 24 clues and one given letter, and this trail has %s clues and %s given."
              .formatted(place, puzzle.clues().size(), givens));
    }
  }

  private OptionalLong leaveMoves(SavedGame<?, ?> game, String place) {
    streams.warn(place + ": Only the puzzle of a saved game is converted, without its moves.");
    return game.seed();
  }

  private void requireFormatHolds(Content content, PuzzleEntry entry) {
    String cannot = "--format " + options.format + " cannot hold ";
    if (content instanceof Content.Trail trail) {
      options.checkBoard(trail.puzzle());
    } else if (content instanceof Content.Sudoku) {
      boolean trailsOnly = options.format.isPrinted() || options.format == Format.ABC_PATH;
      BaseCommand.refuseIf(trailsOnly, cannot + "a Micro Sudoku deal.");
    } else if (content instanceof Content.SudokuBoard) {
      BaseCommand.refuseIf(options.format != Format.TEXT, cannot + "a 3x3 board without a deal.");
    } else {
      throw new Failure(Findings.verdict(entry, Verifier.verify(entry)));
    }
  }
}
