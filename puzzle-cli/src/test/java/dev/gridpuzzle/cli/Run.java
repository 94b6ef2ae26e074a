package dev.gridpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.cli.command.PuzzleCommand;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.io.Terminals;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** One run of the real command line, on streams in memory. */
public record Run(int code, String out, String err) {
  public static final String DEAL = "sudoku:334243241131132422324224";
  public static final Terminals TERMINAL = new Terminals(true, true, true, false, false);

  /** Splits the command at spaces, and puts the further arguments in place of each %s. */
  public static Run of(String command, Object... arguments) {
    return typing("", command, arguments);
  }

  public static Run typing(String input, String command, Object... arguments) {
    return on(Terminals.NONE, input, command, arguments);
  }

  public static Run on(Terminals terminals, String input, String command, Object... arguments) {
    Iterator<Object> next = List.of(arguments).iterator();
    String[] words =
        Stream.of(command.split(" ", -1))
            .map(word -> word.equals("%s") ? next.next().toString() : word)
            .toArray(String[]::new);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int code =
        PuzzleCommand.run(
            new Streams(
                new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, terminals, UTF_8),
            words);
    return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Returns the output of a run that must have succeeded. */
  public String ok() {
    assertThat(code).as(err).isZero();
    return out;
  }

  /** Returns the message of a run that must have been refused. */
  public String refusal() {
    assertThat(code).as(out).isEqualTo(2);
    assertThat(err).doesNotContain("Internal error", "Exception");
    return err;
  }
}
