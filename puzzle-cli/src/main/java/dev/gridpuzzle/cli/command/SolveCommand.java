package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.json.JsonLine;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.output.ReportWriter;
import dev.gridpuzzle.cli.output.SolutionWriter;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.verify.Report;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code verify}, with the way to each solution; so the two never disagree. */
@Command(
    description = "Solve each trail, or show a winning line for each deal or saved game.",
    footer = {
      "  puzzle solve gameBoard.txt",
      "  puzzle solve board.txt --letters",
      "  puzzle generate trail --seed 7 | puzzle solve --explain"
    })
final class SolveCommand extends VerifyCommand {
  @Option(names = "--explain", order = 2, description = "Reason out a trail step by step.")
  boolean explain;

  @Option(names = "--letters", order = 3, description = TrailOptions.LETTERS_HELP)
  boolean letters;

  @Override
  String describe(String source, PuzzleEntry entry, Report report) {
    refuseIf(
        letters && format == Format.JSON,
        "--letters contradicts --format json, which holds numbers.");
    SolutionWriter solution =
        new SolutionWriter(entry.content(), report, explain, language.language(), budget());
    if (format == Format.JSON) {
      Map<String, @Nullable Object> fields =
          ReportWriter.fields(source, entry, report, language.language());
      solution.addFields(fields);
      return JsonLine.of(fields);
    }
    Notation wanted = letters ? Notation.LETTERS : Notation.NUMBERS;
    Notation fitting =
        report.solution().filter(board -> wanted.reaches(board.cells().size())).isPresent()
            ? wanted
            : Notation.NUMBERS;
    // The verdict is written as a comment, so that the solved grids can be read back.
    return "# " + verdictLine(source, entry, report, fitting) + solution.text(wanted);
  }

  @Override
  void summarize(Streams streams, String summary) {}
}
