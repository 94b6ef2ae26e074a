package dev.gridpuzzle.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.json.JsonBoard;
import dev.gridpuzzle.format.BoardForm;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.verify.Report;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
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

  /** Words a fault for after its {@link #place}, which has the line already. */
  public static String describe(PuzzleFormatException fault, Language language) {
    String reason = fault.in(language);
    if (fault.column() > 1) {
      reason =
          language.format(
              "verdict.column", Map.of("column", "" + fault.column(), "reason", reason));
    }
    List<BoardForm> forms = fault.possibleForms();
    if (forms.isEmpty()) {
      return reason;
    }
    var options = Map.of("first", option(forms.get(0)), "second", option(forms.get(1)));
    return reason + " " + language.format("verdict.say-which", options);
  }

  /**
   * Words a verdict's reasons, with the option for reading the board in another form or variant.
   */
  public static String describe(
      PuzzleEntry entry, Report report, Language language, Notation notation) {
    Optional<BoardForm> other = entry.otherForm().filter(form -> !report.verdict().isOk());
    return report.in(language, notation)
        + other.map(form -> " (" + option(form) + ")").orElse("")
        + report.otherVariant().map(variant -> " (--variant " + variant.label() + ")").orElse("");
  }

  /** Words a verdict and its reasons in English. */
  public static String verdict(PuzzleEntry entry, Report report) {
    return report.verdict().label()
        + ": "
        + describe(entry, report, Language.english(), Notation.NUMBERS);
  }

  /** Says that an oblong may have lost a row, for a command that gives no verdict. */
  public static void warnOfOtherShape(String source, PuzzleEntry entry, Streams streams) {
    if (entry.content() instanceof Content.Trail trail && !trail.puzzle().isSmallSquare()) {
      entry
          .otherReading()
          .ifPresent(
              doubt ->
                  streams.warn(place(source, entry.line()) + ": " + doubt.in(Language.english())));
    }
  }

  private static String option(BoardForm form) {
    return "--as " + form.label();
  }

  @Override
  public void close() throws IOException {
    if (!in.equals(System.in)) {
      in.close();
    }
  }
}
