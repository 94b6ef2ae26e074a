package dev.gridpuzzle.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.web.file.PageFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers puzzles as the numbered set of one copy of the browser game. */
public final class HtmlSink implements PuzzleSink {
  private final OutputStream out;
  private final @Nullable String title;
  private final @Nullable String language;
  private final boolean letters;
  private final List<String> ids = new ArrayList<>();
  private int characters;

  public HtmlSink(
      OutputStream out, @Nullable String title, @Nullable String language, boolean letters) {
    this.out = out;
    this.title = title;
    this.language = language;
    this.letters = letters;
  }

  @Override
  public Prepared prepare(Labelled puzzle) {
    String id = puzzle.id();
    return () -> {
      characters += id.length();
      if (ids.size() == PageFile.MOST_PUZZLES || characters > PageFile.MOST_CHARACTERS) {
        String which =
            characters > PageFile.MOST_CHARACTERS ? " puzzles of this size." : " puzzles.";
        throw new Failure("--format html holds at most " + ids.size() + which);
      }
      ids.add(id);
    };
  }

  @Override
  public void finish() throws IOException {
    out.write(PageFile.html(ids, title, language, letters).getBytes(UTF_8));
  }
}
