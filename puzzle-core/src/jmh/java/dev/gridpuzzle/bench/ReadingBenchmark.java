package dev.gridpuzzle.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Reads real boards, junk and saved games of the same length, in a heap of 64 MB. */
@State(Scope.Thread)
@Fork(value = 1, jvmArgsAppend = "-Xmx64m")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class ReadingBenchmark {
  @Param({"pictures", "log", "fives", "words", "scraps", "braces", "moves", "pencil"})
  public String input = "pictures";

  /** A tenth of the limit for one saved game, and the limit. */
  @Param({"104857", "1048570"})
  public int bytes;

  private byte[] text = new byte[0];

  @Setup
  public void write() throws IOException {
    TrailPuzzle large = TrailGenerator.standard().withSize(8).generate(1).puzzle();
    boolean save = input.equals("moves") || input.equals("pencil");
    StringBuilder all =
        new StringBuilder(
            save ? "gridpuzzle saved game 2\npuzzle " + TrailFormat.id(large) + "\n" : "");
    List<TrailMove> moves = TrailState.of(large).legalMoves();
    for (int i = 0; ; i++) {
      String piece = piece(i, (TrailMove.Place) moves.get(i % moves.size()));
      if (all.length() + piece.length() + "end\n".length() > bytes) {
        break;
      }
      all.append(piece);
    }
    text = all.append(save ? "end\n" : "").toString().getBytes(UTF_8);
    if ((read() > 0) != (save || input.equals("pictures"))) {
      throw new IllegalStateException("Misread the " + input);
    }
  }

  private String piece(int i, TrailMove.Place move) {
    String cell = move.cell().row() + " " + move.cell().column();
    return switch (input) {
      case "pictures" -> TrailFormat.text(TrailGenerator.standard().generate(i).puzzle()) + "\n";
      case "log" ->
          "2026-03-"
              + (10 + i % 19)
              + " 12:"
              + (10 + i % 50)
              + " INFO [pool-"
              + i % 7
              + "] "
              + (i % 3 == 0 ? "sent " + i + " 200 " + i % 900 + " 17 5 80 443 12" : "request done")
              + "\n";
      case "fives" -> "5\n";
      case "words" -> "abracadabra".substring(i % 7 * (i % 7) % 7, 7 + i % 5) + "z\n";
      case "scraps" -> "5 6 7\n" + (i % 2 == 0 ? "8 9\n" : "") + "\n";
      case "braces" -> "{}\n";
      case "moves" -> "place " + move.number() + " " + cell + "\nerase " + move.number() + "\n";
      default -> "pencil / " + cell + " " + (2 + i % 60) + "\n";
    };
  }

  /** Returns how many boards were read. */
  @Benchmark
  public int read() throws IOException {
    PuzzleReader reader = PuzzleReader.of(new ByteArrayInputStream(text));
    int boards = 0;
    while (true) {
      try {
        if (reader.next().isEmpty()) {
          return boards;
        }
        boards++;
      } catch (PuzzleFormatException junk) {
        // As verify does, go on with whatever follows.
      }
    }
  }
}
