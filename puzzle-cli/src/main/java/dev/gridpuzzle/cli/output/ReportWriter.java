package dev.gridpuzzle.cli.output;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.cli.io.BoardSource;
import dev.gridpuzzle.cli.io.Findings;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.format.BoardForm;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.verify.Report;
import dev.gridpuzzle.verify.Verdict;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Words the verdicts of {@code verify} and {@code solve}, as text or as the fields of JSON. */
public final class ReportWriter {
  private ReportWriter() {}

  public static String line(String source, long line, Verdict verdict, String message) {
    String place = BoardSource.place(source, line);
    return place + ": " + verdict.label() + ": " + Streams.printable(message);
  }

  public static Map<String, @Nullable Object> fields(
      String source, long line, Optional<PuzzleKind> kind, Verdict verdict, String message) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("source", source);
    fields.put("line", line);
    fields.put("kind", kind.map(PuzzleKind::label).orElse(null));
    fields.put("verdict", verdict.label());
    fields.put("ok", verdict.isOk());
    fields.put("message", message);
    return fields;
  }

  public static Map<String, @Nullable Object> fields(
      String source, PuzzleEntry entry, Report report, Language language) {
    Optional<PuzzleKind> kind = Optional.of(entry.content().kind());
    String message = Findings.describe(entry, report, language, Notation.NUMBERS);
    var fields = fields(source, entry.line(), kind, report.verdict(), message);
    fields.put("form", entry.form().map(BoardForm::label));
    trailOf(entry.content()).ifPresent(puzzle -> addShape(fields::put, puzzle));
    fields.put("id", report.id());
    fields.put("difficulty", report.difficulty().map(Difficulty::label));
    report.effort().ifPresent(effort -> fields.put("effort", effort));
    report.level().ifPresent(level -> fields.put("level", level));
    fields.put("solution", report.solution());
    fields.put("board", report.board());
    if (!report.violations().isEmpty()) {
      fields.put(
          "violations",
          report.violations().stream().map(violation -> fields(violation, language)).toList());
    }
    report.minPasses().ifPresent(passes -> fields.put("minPasses", passes));
    return fields;
  }

  /** Returns the trail of a puzzle or of a saved game. */
  static Optional<TrailPuzzle> trailOf(Content content) {
    if (content instanceof Content.SavedTrail saved) {
      return Optional.of(saved.game().history().start().puzzle());
    }
    return content instanceof Content.Trail trail ? Optional.of(trail.puzzle()) : Optional.empty();
  }

  static void addShape(BiConsumer<String, Object> field, TrailPuzzle puzzle) {
    field.accept("variant", puzzle.variant().label());
    field.accept("width", puzzle.width());
    field.accept("height", puzzle.height());
  }

  private static Map<String, Object> fields(RuleViolation violation, Language language) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("code", violation.code());
    fields.put("message", violation.in(language));
    fields.put("numbers", violation.numbers());
    fields.put("cells", violation.cells());
    return fields;
  }
}
