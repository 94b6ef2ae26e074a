package dev.gridpuzzle.cli.io;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleKind;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Reads every board of some arguments in turn. One that cannot be read does not stop the rest. */
public final class Boards {
  /** Takes the boards and the faults, in order. */
  public interface Visitor {
    void board(String source, PuzzleEntry entry);

    /** The line is 0 if the source could not be read at all. */
    void unreadable(String source, long line, Optional<PuzzleKind> kind, String reason);

    /** The language of the reasons. */
    default Language language() {
      return Language.english();
    }
  }

  private Boards() {}

  public static void visit(
      List<String> arguments, Reading reading, Streams streams, Visitor visitor) {
    for (String argument : arguments.isEmpty() ? List.of("-") : arguments) {
      try (BoardSource source =
          argument.equals("-")
              ? BoardSource.standardInput(streams, reading)
              : BoardSource.open(argument, reading)) {
        visitAll(source, streams, visitor);
      } catch (IOException failed) {
        visitor.unreadable(
            argument, 0, Optional.empty(), "Cannot read it: " + Failure.describe(failed) + ".");
      }
    }
  }

  private static void visitAll(BoardSource source, Streams streams, Visitor visitor)
      throws IOException {
    while (true) {
      try {
        PuzzleEntry entry = source.next().orElse(null);
        if (entry == null) {
          return;
        }
        DealWarnings.show(source.name(), entry, streams);
        visitor.board(source.name(), entry);
      } catch (PuzzleFormatException fault) {
        String reason = Findings.describe(fault, visitor.language());
        visitor.unreadable(source.name(), fault.line(), fault.kind(), reason);
      }
    }
  }
}
