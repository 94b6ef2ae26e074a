package dev.gridpuzzle.cli.io;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.format.BoardForm;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleKind;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
      List<String> arguments, @Nullable BoardForm form, Streams streams, Visitor visitor) {
    for (String argument : arguments.isEmpty() ? List.of("-") : arguments) {
      try (BoardSource source =
          argument.equals("-")
              ? BoardSource.standardInput(streams, form)
              : BoardSource.open(argument, form)) {
        boolean more = true;
        while (more) {
          more = visitNext(source, streams, visitor);
        }
      } catch (IOException failed) {
        visitor.unreadable(
            argument, 0, Optional.empty(), "Cannot read it: " + Failure.describe(failed) + ".");
      }
    }
  }

  private static boolean visitNext(BoardSource source, Streams streams, Visitor visitor)
      throws IOException {
    Optional<PuzzleEntry> entry;
    try {
      entry = source.next();
    } catch (PuzzleFormatException fault) {
      visitor.unreadable(
          source.name(),
          fault.line(),
          fault.kind(),
          BoardSource.describe(fault, visitor.language()));
      return true;
    }
    if (entry.isPresent()) {
      DealWarnings.show(source.name(), entry.get(), streams);
      visitor.board(source.name(), entry.get());
    }
    return entry.isPresent();
  }
}
