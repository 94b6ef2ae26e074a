package dev.gridpuzzle.cli.output;

import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.format.Content;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Gathers trails for one printed document, which is laid out whole before any of it is written. */
public final class PrintSink implements PuzzleSink {
  /** Lays trails out and writes them. */
  public interface Printer {
    void print(List<LabelledTrail> trails) throws IOException;
  }

  private final Function<Labelled, String> label;
  private final Printer printer;
  private final List<LabelledTrail> trails = new ArrayList<>();

  public PrintSink(Function<Labelled, String> label, Printer printer) {
    this.label = label;
    this.printer = printer;
  }

  @Override
  public Prepared prepare(Labelled puzzle) {
    LabelledTrail trail =
        LabelledTrail.of(((Content.Trail) puzzle.content()).puzzle(), label.apply(puzzle));
    return () -> trails.add(trail);
  }

  @Override
  public void finish() throws IOException {
    printer.print(trails);
  }
}
