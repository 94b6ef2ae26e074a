package dev.gridpuzzle.cli.output;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuRound;
import dev.gridpuzzle.sudoku.SudokuSolver;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailClue;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import dev.gridpuzzle.trail.TrailTechnique;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.verify.Report;
import dev.gridpuzzle.verify.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adds to a verdict the way to the solution: a trail's steps, or a deal's moves. */
public final class SolutionWriter {
  private final Report report;
  private final Language language;

  private final Optional<TrailPuzzle> trail;
  private final boolean unexplained;
  private final List<TrailStep> steps;
  private final List<SudokuRound> rounds;

  public SolutionWriter(
      Content content, Report report, boolean explain, Language language, Budget budget) {
    this.language = language;
    this.report = report;
    this.trail = ReportWriter.trailOf(content);
    boolean solvable = report.solution().isPresent();
    this.steps = solvable && explain ? stepsOf(content, budget) : List.of();
    this.unexplained =
        solvable
            && explain
            && trail.isPresent()
            && steps.isEmpty()
            && report.verdict() != Verdict.SOLVED;
    this.rounds = solvable ? roundsOf(content) : List.of();
  }

  private static List<TrailStep> stepsOf(Content content, Budget budget) {
    if (content instanceof Content.SavedTrail saved) {
      return TrailSolver.explain(saved.game().history().state(), budget);
    }
    return content instanceof Content.Trail read
        ? TrailSolver.explain(TrailState.of(read.puzzle()), budget)
        : List.of();
  }

  private static List<SudokuRound> roundsOf(Content content) {
    if (content instanceof Content.SavedSudoku saved) {
      return SudokuSolver.winningLine(saved.game().history().state());
    }
    return content instanceof Content.Sudoku deal
        ? SudokuSolver.winningLine(SudokuState.of(deal.puzzle()))
        : List.of();
  }

  /** A trail that is too large for letters is written in numbers, after a comment that says so. */
  public String text(Notation wanted) {
    int cells = report.solution().map(board -> board.cells().size()).orElse(0);
    return wanted.reaches(cells)
        ? textIn(wanted)
        : "# " + language.format("solve.in-numbers", Map.of()) + "\n" + textIn(Notation.NUMBERS);
  }

  private String textIn(Notation notation) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < steps.size(); i++) {
      TrailStep step = steps.get(i);
      Cell cell = step.move().cell();
      TrailPuzzle puzzle = trail.orElseThrow();
      Map<String, String> values =
          Map.of(
              "in",
              notation.name().toLowerCase(Locale.ROOT),
              "step",
              Integer.toString(i + 1),
              "grade",
              step.technique().difficulty().in(language),
              "number",
              notation.write(step.move().number()),
              "cell",
              puzzle.nameOf(cell).in(language),
              "row",
              Integer.toString(cell.row() + 1),
              "column",
              Integer.toString(cell.column() + 1));
      text.append(
              language.format(
                  puzzle.variant() == Variant.HEX ? "solve.step.hex" : "solve.step", values))
          .append('\n');
      appendReasons(text, step.parts(), notation);
    }
    if (unexplained) {
      text.append("# ").append(language.format("solve.no-steps", Map.of())).append('\n');
    }
    rounds.forEach(round -> text.append(round.in(language)).append('\n'));
    if (report.solution().isPresent()) {
      Board board = report.solution().get();
      text.append(
          trail.isPresent() ? grid(trail.get(), board, notation) : SudokuFormat.board(board));
    }
    return text.toString();
  }

  /** A full grid reads back as solved. Any but a small square needs its heading for that. */
  private static String grid(TrailPuzzle puzzle, Board solution, Notation notation) {
    TrailPuzzle full =
        TrailPuzzle.ofGivens(puzzle.hasClues() ? Variant.HIDOKU : puzzle.variant(), solution);
    return full.isSmallSquare()
        ? TrailFormat.board(solution, notation)
        : TrailFormat.text(full, notation);
  }

  private void appendReasons(StringBuilder text, List<List<Reason>> parts, Notation notation) {
    for (int part = 1; part <= parts.size(); part++) {
      if (parts.size() > 1) {
        var values = Map.of("part", Integer.toString(part), "parts", "" + parts.size());
        text.append("  ").append(language.format("hint.part", values)).append('\n');
      }
      for (Reason reason : parts.get(part - 1)) {
        text.append(reason.isSupposed() ? "    " : "  ")
            .append(reason.in(language, notation))
            .append('\n');
      }
    }
  }

  public void addFields(Map<String, @Nullable Object> fields) {
    if (!steps.isEmpty()) {
      fields.put("steps", steps.stream().map(this::fields).toList());
    }
    if (!rounds.isEmpty()) {
      fields.put("moves", rounds.stream().map(SolutionWriter::fields).toList());
    }
  }

  private Map<String, Object> fields(TrailStep step) {
    var fields = deduction(step.technique(), step.move().number(), step.cells(), step.in(language));
    fields.put("cell", step.move().cell());
    fields.put("difficulty", step.technique().difficulty().label());
    fields.put("clues", step.clues().stream().map(TrailClue::number).toList());
    fields.put(
        "eliminations",
        step.eliminations().stream()
            .map(e -> deduction(e.technique(), e.number(), e.cells(), e.in(language)))
            .toList());
    fields.put("nudge", step.nudge().in(language));
    fields.put("reasons", step.reasons().stream().map(this::fields).toList());
    return fields;
  }

  private Map<String, Object> fields(Reason reason) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("code", reason.code());
    fields.put("numbers", reason.numbers());
    fields.put("cells", reason.cells().stream().map(SolutionWriter::fields).toList());
    fields.put("message", reason.in(language));
    return fields;
  }

  private static Map<String, Object> fields(Reason.Mark mark) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("row", mark.cell().row());
    fields.put("column", mark.cell().column());
    fields.put("role", label(mark.role()));
    fields.put("number", mark.number() == Board.EMPTY ? Optional.empty() : mark.number());
    return fields;
  }

  private static Map<String, Object> deduction(
      TrailTechnique technique, int number, List<Cell> cells, String message) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("technique", label(technique));
    fields.put("number", number);
    fields.put("message", message);
    fields.put("cells", cells);
    return fields;
  }

  private static Map<String, Object> fields(SudokuRound round) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("round", round.round());
    fields.put("offer", List.of(round.offer().first(), round.offer().second()));
    fields.put("pass", round.move() instanceof SudokuMove.Pass);
    if (round.move() instanceof SudokuMove.Place place) {
      fields.put("number", place.number());
      fields.put("cell", place.cell());
    }
    return fields;
  }

  private static String label(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
