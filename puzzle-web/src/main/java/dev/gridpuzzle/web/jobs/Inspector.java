package dev.gridpuzzle.web.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuSolver;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.verify.Report;
import dev.gridpuzzle.verify.Verdict;
import dev.gridpuzzle.verify.Verifier;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.words.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Judges and explains the boards that a player pastes or opens. */
final class Inspector {
  static final int MOST_BOARDS = 50;

  /** This runs in the worker, so it can afford as many steps as a search of the command line. */
  private static final Budget BUDGET = Budget.ofSteps(500_000);

  private final Words words;
  private final PuzzleReader reader;
  private int boardsRead;

  Inspector(Words words, String variant, String text, UnaryOperator<String> jsonToText) {
    this.words = words;
    this.reader =
        PuzzleReader.of(new ByteArrayInputStream(text.getBytes(UTF_8)), jsonToText).readAnyBoard();
    if (!variant.isEmpty()) {
      reader.readVariant(Variant.parse(variant));
    }
  }

  /**
   * Returns the next board's label, its verdict, and a saved game or an empty text. After the last
   * board it returns nothing.
   */
  List<String> next() {
    if (++boardsRead > MOST_BOARDS + 1) {
      return List.of();
    }
    String label = words.say("open.board", "number", boardsRead);
    List<String> tooMany = List.of("", words.say("open.more", "count", MOST_BOARDS), "");
    try {
      PuzzleEntry entry = reader.next().orElse(null);
      if (entry == null || boardsRead > MOST_BOARDS) {
        return entry == null ? List.of() : tooMany;
      }
      String title = entry.title().orElse(label);
      if (entry.content() instanceof Content.Trail trail) {
        return ofTrail(title, entry, trail.puzzle());
      }
      String game = Games.open(entry.content()).map(session -> session.saved().text()).orElse("");
      return List.of(title, verdict(entry), game);
    } catch (PuzzleFormatException fault) {
      return boardsRead > MOST_BOARDS ? tooMany : List.of(label, unreadable(fault), "");
    } catch (IOException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  /** Bare rows do not tell their rules, so a board gets those by which it has one solution. */
  private List<String> ofTrail(String title, PuzzleEntry entry, TrailPuzzle read) {
    TrailPuzzle puzzle = read;
    Report report = Verifier.verify(entry.content(), BUDGET);
    List<String> remarks = new ArrayList<>();
    Optional<Variant> other =
        report.verdict().isOk() || !entry.isVariantAssumed()
            ? Optional.empty()
            : Verifier.verify(entry, BUDGET).otherVariant();
    if (other.isPresent()) {
      puzzle = TrailPuzzle.ofGivens(other.get(), read.givens());
      report = Verifier.verify(new Content.Trail(puzzle), BUDGET);
      remarks.add(words.say("open.sides-only"));
    }
    if (!report.verdict().isOk() || !puzzle.isSmallSquare()) {
      entry
          .otherForm()
          .ifPresent(any -> remarks.add(words.core().format("verdict.maybe-borderless", Map.of())));
      entry.otherReading().ifPresent(doubt -> remarks.add(words.say(doubt)));
    }
    // The core's verdict also names a grade and an effort, which players are never shown.
    int level = report.level().orElse(0);
    String unique = words.say(level > 0 ? "open.level" : "open.unique", "level", level);
    remarks.add(0, report.verdict() == Verdict.UNIQUE ? unique : words.say(report));
    return List.of(title, String.join(" ", remarks), SavedGame.of(puzzle).text());
  }

  static String level(String id) {
    Report report = Verifier.verify(PuzzleReader.parseAnyEntry(id).content(), BUDGET);
    return Integer.toString(report.level().orElse(0));
  }

  private String unreadable(PuzzleFormatException fault) {
    String reason = fault.in(words.core());
    var values = Map.of("line", "" + fault.line(), "column", "" + fault.column(), "reason", reason);
    return words.say("open.unreadable", "cause", words.core().format("verdict.unreadable", values));
  }

  /** What the command line's verify says. A 3x3 board cannot be played, so it is filled in. */
  private String verdict(PuzzleEntry entry) {
    Report report = Verifier.verify(entry, BUDGET);
    String verdict = report.in(words.core());
    if (entry.content() instanceof Content.SudokuBoard && report.solution().isPresent()) {
      return verdict + "\n" + rows(report.solution().get());
    }
    return entry.content() instanceof Content.Illegal
        ? words.say("open.illegal") + " " + verdict
        : verdict;
  }

  private static String rows(Board board) {
    StringBuilder text = new StringBuilder();
    for (Cell cell : board.cells()) {
      text.append(board.numberAt(cell)).append(cell.column() == board.columns() - 1 ? "\n" : "  ");
    }
    return text.toString();
  }

  /** Gives one paragraph for each move that is still to be made. */
  static List<String> explain(String game, Words language) {
    Session<?, ?> session = Games.parse(game);
    Words words = language.in(session.saved().notation());
    List<String> steps = new ArrayList<>();
    if (session.state() instanceof TrailState trail) {
      for (TrailStep step : TrailSolver.explain(trail, BUDGET)) {
        List<String> sentences = new ArrayList<>();
        List<List<Reason>> parts = step.parts();
        for (int i = 0; i < parts.size(); i++) {
          if (parts.size() > 1) {
            var place = Map.of("part", "" + (i + 1), "parts", "" + parts.size());
            sentences.add("\n" + words.core().format("hint.part", place));
          }
          parts.get(i).forEach(reason -> sentences.add(words.say(reason)));
        }
        steps.add(String.join(" ", sentences).trim());
      }
    } else {
      SudokuSolver.winningLine((SudokuState) session.state())
          .forEach(round -> steps.add(words.say(round)));
    }
    return steps.isEmpty() ? List.of(words.say("open.no-steps")) : steps;
  }
}
