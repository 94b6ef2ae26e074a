package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import dev.gridpuzzle.cli.io.Progress;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.output.Destination;
import dev.gridpuzzle.cli.output.Labelled;
import dev.gridpuzzle.cli.output.PuzzleSink;
import dev.gridpuzzle.cli.output.SeedRange;
import java.io.File;
import java.io.OutputStream;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The seeds that {@code generate} takes, and the making of their puzzles. */
final class BulkOptions {
  private static final int MOST_THREADS = 1024;

  /** While it chooses givens, the generator may note each pair of a number and a cell. */
  private static final int BYTES_PER_PAIR = 24;

  @Mixin final SeedOptions seeds = new SeedOptions();

  @Option(
      names = "--count",
      paramLabel = "K",
      order = 3,
      description = "Make the puzzles of seeds N to N+K-1 (default: 1).")
  @Nullable Long count;

  @Option(
      names = "--threads",
      paramLabel = "T",
      order = 4,
      description = "Threads to use (default: one for each core). The output is the same.")
  int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

  /** Uses fewer threads if the heap has no room for as many large trails at once. */
  void fitHeap(int cells) {
    long room = Runtime.getRuntime().maxMemory() / ((long) BYTES_PER_PAIR * cells * cells);
    threads = (int) Math.min(threads, Math.max(1, room));
  }

  boolean isSeveral() {
    return count != null && count > 1;
  }

  SeedRange range() {
    SeedRange range = new SeedRange(seeds.givenOrDrawn(), count == null ? 1 : count);
    refuseIf(range.count() < 1, "--count is at least 1, not " + count + ".");
    refuseIf(
        threads < 1 || threads > MOST_THREADS,
        "--threads is from 1 to " + MOST_THREADS + ", not " + threads + ".");
    String given = "--seed " + range.first() + " with --count " + count;
    refuseIf(
        range.last() < range.first(),
        given + " overflows: the last seed is " + Long.MAX_VALUE + ".");
    return range;
  }

  /** Writes the puzzles. Unless the format is {@code labelled}, a note tells the seed and grade. */
  void generate(
      Streams streams,
      @Nullable File output,
      boolean labelled,
      Function<OutputStream, PuzzleSink> sinkOn,
      LongFunction<Labelled> make) {
    SeedRange range = range();
    try (Destination out = new Destination(streams, output);
        Progress progress = new Progress(streams, "Generated", range.count(), out.isFile())) {
      Labelled only = isSeveral() ? null : make.apply(range.first());
      if (only != null && (seeds.seed == null || !labelled)) {
        streams.note(only.label() + ".");
      } else if (seeds.seed == null) {
        streams.note("Seed " + range.first() + " is the first.");
      }
      out.write(
          stream -> {
            PuzzleSink sink = sinkOn.apply(stream);
            range.writeAll(
                threads, seed -> sink.prepare(only == null ? make.apply(seed) : only), progress);
            sink.finish();
          });
    }
    if (count != null) {
      noteNextSeed(streams, range.last());
    }
  }

  static void noteNextSeed(Streams streams, long last) {
    streams.note(
        last < Long.MAX_VALUE ? "Next unused seed: " + (last + 1) : "No higher seed is left.");
  }
}
