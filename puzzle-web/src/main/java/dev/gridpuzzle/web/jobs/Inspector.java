package dev.gridpuzzle.web.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuSolver;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import dev.gridpuzzle.verify.Report;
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
record Inspector(Words words) {
  static final int MOST_BOARDS = 50;

  /** This runs in the worker, so it can afford as many steps as a search of the command line. */
  private static final Budget BUDGET = Budget.ofSteps(500_000);

  /** Returns two fields for each board: its verdict, and a saved game or an empty text. */
  List<String> read(String text, UnaryOperator<String> jsonToText) {
    PuzzleReader reader =
        PuzzleReader.of(new ByteArrayInputStream(text.getBytes(UTF_8)), jsonToText);
    List<String> fields = new ArrayList<>();
    for (int count = 0; count <= MOST_BOARDS; count++) {
      try {
        Optional<PuzzleEntry> entry = reader.next();
        if (entry.isEmpty()) {
          return fields;
        }
        if (count < MOST_BOARDS) {
          Content content = entry.get().content();
          fields.add(verdict(entry.get()));
          fields.add(Games.open(content).map(session -> session.saved().text()).orElse(""));
        }
      } catch (PuzzleFormatException fault) {
        fields.addAll(List.of(unreadable(fault), ""));
      } catch (IOException impossible) {
        throw new IllegalStateException(impossible);
      }
    }
    fields.addAll(List.of(words.say("open.more", "count", MOST_BOARDS), ""));
    return fields;
  }

  private String unreadable(PuzzleFormatException fault) {
    String reason = fault.in(words.core());
    var values = Map.of("line", "" + fault.line(), "column", "" + fault.column(), "reason", reason);
    return words.say("open.unreadable", "cause", words.core().format("verdict.unreadable", values));
  }

  /** What the command line's verify says. A 3x3 board cannot be played, so it is filled in. */
  private String verdict(PuzzleEntry entry) {
    Report report = Verifier.verify(entry, BUDGET);
    String verdict = entry.title().map(title -> title + ": ").orElse("") + report.in(words.core());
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
  List<String> explain(String game) {
    Session<?, ?> session = Games.parse(game);
    Notation notation = session.saved().notation();
    List<String> steps = new ArrayList<>();
    if (session.state() instanceof TrailState trail) {
      for (TrailStep step : TrailSolver.explain(trail, BUDGET)) {
        List<String> sentences = new ArrayList<>();
        step.reasons().forEach(reason -> sentences.add(words.say(reason, notation)));
        steps.add(String.join(" ", sentences));
      }
    } else {
      SudokuSolver.winningLine((SudokuState) session.state())
          .forEach(round -> steps.add(words.say(round, notation)));
    }
    return steps.isEmpty() ? List.of(words.say("open.no-steps")) : steps;
  }
}
