package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.cli.io.BoardSource;
import dev.gridpuzzle.cli.io.Boards;
import dev.gridpuzzle.cli.io.Findings;
import dev.gridpuzzle.cli.io.Reading;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.output.Relabeller;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.verify.Report;
import dev.gridpuzzle.verify.Verdict;
import dev.gridpuzzle.verify.Verifier;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads an editor's own trails for a book. It reports every board that a book cannot hold. */
final class ChapterReader implements Boards.Visitor {
  private final Streams streams;
  private final Language language;
  private final boolean letters;
  private final List<LabelledTrail> trails = new ArrayList<>();
  private boolean complete = true;

  ChapterReader(Streams streams, Language language, boolean letters) {
    this.streams = streams;
    this.language = language;
    this.letters = letters;
  }

  List<LabelledTrail> read(List<File> files, Reading reading) {
    List<String> names = files.stream().map(File::getPath).toList();
    refuseIf(
        names.contains("-") && streams.terminals().in(),
        "--board - reads piped boards, not a terminal.");
    Boards.visit(names, reading, streams, this);
    refuseIf(!complete, "No book was written. Mend or remove the boards named above.");
    return trails;
  }

  @Override
  public void board(String source, PuzzleEntry entry) {
    Report report = Verifier.verify(entry);
    if (!(entry.content() instanceof Content.Trail trail) || report.verdict() != Verdict.UNIQUE) {
      String verdict = Findings.verdict(entry, report);
      String reason = "A book takes only trails with one solution. This is " + verdict;
      unreadable(source, entry.line(), Optional.empty(), reason);
      return;
    }
    TrailOptions.notation(letters, trail.puzzle());
    trails.add(Relabeller.label(trail, entry.seed(), report).onPaper(language));
  }

  @Override
  public void unreadable(String source, long line, Optional<PuzzleKind> kind, String reason) {
    complete = false;
    streams.note(BoardSource.place(source, line) + ": " + reason);
  }
}
