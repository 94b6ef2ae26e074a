package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.io.BoardSource;
import dev.gridpuzzle.cli.io.Boards;
import dev.gridpuzzle.cli.io.Findings;
import dev.gridpuzzle.cli.io.Progress;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.json.JsonLine;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.output.ReportWriter;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.verify.Report;
import dev.gridpuzzle.verify.Verdict;
import dev.gridpuzzle.verify.Verifier;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Give a verdict on each puzzle, deal, board or saved game.",
    footer = {
      "  puzzle verify board.txt saved.txt",
      "  puzzle verify grid.csv --variant numbrix",
      "  puzzle verify sudoku:334243241131132422324224",
      "  puzzle generate trail --count 100 | puzzle verify --format json"
    })
class VerifyCommand extends ReadingCommand {
  @Option(
      names = "--format",
      paramLabel = "text|json",
      order = 1,
      converter = Choices.ReportFormats.class,
      completionCandidates = Choices.ReportFormats.class,
      description = "Text, or one JSON object for each board (default: text).")
  Format format = Format.TEXT;

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      order = 11,
      description =
          "Give up on a board after so many steps, as undecided (default: 500000 for each search).")
  @Nullable Integer maxSteps;

  @Mixin final LanguageOption language = new LanguageOption();

  final Budget budget() {
    return maxSteps == null ? Budget.standard() : Budget.ofSteps(maxSteps);
  }

  @Override
  final int read(Streams streams, List<String> arguments) {
    refuseIf(maxSteps != null && maxSteps < 1, "--max-steps is at least 1, not " + maxSteps + ".");
    Tally tally;
    try (Progress progress = new Progress(streams, "Checked", 0, false)) {
      tally = new Tally(streams, progress);
      Boards.visit(arguments, as.reading(), streams, tally);
    }
    if (format == Format.TEXT) {
      summarize(streams, tally.summary());
      tally.explainExitCode();
    }
    return tally.unreadable > 0 ? PuzzleCommand.FAILED : tally.notOk > 0 ? PuzzleCommand.NOT_OK : 0;
  }

  String describe(String source, PuzzleEntry entry, Report report) {
    return format == Format.JSON
        ? JsonLine.of(ReportWriter.fields(source, entry, report, language.language()))
        : verdictLine(source, entry, report, Notation.NUMBERS);
  }

  final String verdictLine(String source, PuzzleEntry entry, Report report, Notation notation) {
    String reasons = Findings.describe(entry, report, language.language(), notation);
    return ReportWriter.line(source, entry.line(), report.verdict(), reasons) + "\n";
  }

  void summarize(Streams streams, String summary) {
    streams.println(summary);
  }

  private final class Tally implements Boards.Visitor {
    private final Streams streams;
    private final Progress progress;
    private final boolean resultsGoToAFile;
    private long ok;
    private long notOk;
    private long unreadable;
    private String firstUnreadable = "";

    Tally(Streams streams, Progress progress) {
      this.streams = streams;
      this.progress = progress;
      resultsGoToAFile =
          streams.terminals().err()
              && !streams.terminals().out()
              && new File("/dev/stdout").isFile();
    }

    @Override
    public Language language() {
      return language.language();
    }

    @Override
    public void board(String source, PuzzleEntry entry) {
      Report report = Verifier.verify(entry, budget());
      if (report.verdict().isOk()) {
        ok++;
      } else {
        notOk++;
      }
      show(describe(source, entry, report));
    }

    @Override
    public void unreadable(String source, long line, Optional<PuzzleKind> kind, String reason) {
      notOk++;
      firstUnreadable = unreadable++ == 0 ? BoardSource.place(source, line) : firstUnreadable;
      String text = ReportWriter.line(source, line, Verdict.UNREADABLE, reason);
      if (format == Format.JSON) {
        show(JsonLine.of(ReportWriter.fields(source, line, kind, Verdict.UNREADABLE, reason)));
        return;
      }
      show(text + "\n");
      if (resultsGoToAFile) {
        streams.note(BoardSource.place(source, line) + ": " + reason);
      }
    }

    /**
     * Says where in the results to find why a board was unreadable. It does not repeat the reasons,
     * since piped results may reach the terminal too.
     */
    void explainExitCode() {
      if (unreadable > 0 && !streams.terminals().out() && !resultsGoToAFile) {
        streams.flush();
        String one = "One board could not be read. The results say why, at %2$s.";
        String several = "%s boards could not be read. The results say why, from %s on.";
        streams.note((unreadable == 1 ? one : several).formatted(unreadable, firstUnreadable));
      }
    }

    private void show(String result) {
      streams.print(result);
      if (streams.terminals().out()) {
        streams.flush();
      }
      progress.step();
    }

    String summary() {
      var counts = Map.of("count", "" + (ok + notOk), "ok", "" + ok, "notOk", "" + notOk);
      return language().format("verdict.summary", counts);
    }
  }
}
