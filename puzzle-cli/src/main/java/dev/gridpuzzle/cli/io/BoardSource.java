package dev.gridpuzzle.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.cli.json.JsonBoard;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleReader;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Optional;
import java.util.regex.Pattern;

/** A board argument, opened: a file, standard input, or an id given in place of a name. */
public final class BoardSource implements Closeable {
  /** An id, or one of Ascent's seeds, which the reader refuses by name. */
  private static final Pattern ID =
      Pattern.compile("(?i)\\s*(([0-9]+x[0-9]+[a-z]*|sudoku):|[0-9]+x[0-9]+m[a-z]*#)");

  private final String name;
  private final InputStream in;
  private final PuzzleReader reader;

  private BoardSource(String name, InputStream in, Reading reading) {
    this.name = name;
    this.in = in;
    this.reader = reading.applyTo(PuzzleReader.of(in, json -> JsonBoard.toText(json)));
  }

  public static BoardSource open(String argument, Reading reading) throws IOException {
    if (ID.matcher(argument).lookingAt() && !new File(argument).exists()) {
      return new BoardSource(
          "argument", new ByteArrayInputStream(argument.getBytes(UTF_8)), reading);
    }
    return new BoardSource(argument, Files.newInputStream(AtomicFile.path(argument)), reading);
  }

  public static BoardSource standardInput(Streams streams, Reading reading) {
    return new BoardSource("stdin", streams.in(), reading);
  }

  public String name() {
    return name;
  }

  public Optional<PuzzleEntry> next() throws IOException {
    return reader.next();
  }

  /** Names a line as compilers do, so that an editor can jump to it. */
  public static String place(String name, long line) {
    return Streams.printable(name) + (line > 0 ? ":" + line : "");
  }

  @Override
  public void close() throws IOException {
    if (!in.equals(System.in)) {
      in.close();
    }
  }
}
