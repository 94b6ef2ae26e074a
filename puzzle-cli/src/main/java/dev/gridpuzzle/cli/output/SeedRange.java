package dev.gridpuzzle.cli.output;

import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Progress;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.LongFunction;
import java.util.stream.LongStream;

/** Makes the puzzles of consecutive seeds on several threads, and writes them in seed order. */
public record SeedRange(long first, long count) {
  /** Bounds the memory, however many threads there are and however slowly the output is read. */
  private static final int MOST_IN_FLIGHT = 4096;

  private static final int LARGEST_BATCH = 128;

  /** Quick puzzles go in batches. Slow ones go singly, so that output and progress keep moving. */
  private static final long LONG_WAIT_NANOS = 100_000_000;

  public void writeAll(int threads, LongFunction<PuzzleSink.Prepared> make, Progress progress)
      throws IOException {
    if (threads == 1 || count == 1) {
      for (long done = 0; done < count; done++) {
        make.apply(first + done).write();
        progress.step();
      }
      return;
    }
    int window = 2 * threads;
    long largest = Math.max(1, Math.min(LARGEST_BATCH, Math.min(MOST_IN_FLIGHT, count) / window));
    long batch = 1;
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      Deque<CompletableFuture<List<PuzzleSink.Prepared>>> waiting = new ArrayDeque<>();
      for (long begun = 0; begun < count || !waiting.isEmpty(); ) {
        if (begun < count && waiting.size() < window) {
          long end = begun + Math.min(batch, count - begun);
          LongStream seeds = LongStream.range(begun, end).map(offset -> first + offset);
          waiting.add(CompletableFuture.supplyAsync(() -> seeds.mapToObj(make).toList(), pool));
          begun = end;
        } else {
          long began = System.nanoTime();
          List<PuzzleSink.Prepared> made = await(waiting.remove());
          batch = System.nanoTime() - began > LONG_WAIT_NANOS ? 1 : Math.min(largest, batch + 1);
          for (PuzzleSink.Prepared puzzle : made) {
            puzzle.write();
            progress.step();
          }
        }
      }
    } finally {
      pool.shutdownNow();
    }
  }

  /** A puzzle that could not be made fails the command as it would on one thread. */
  private static <T> T await(CompletableFuture<T> batch) {
    try {
      return batch.join();
    } catch (CompletionException wrapped) {
      throw wrapped.getCause() instanceof Failure failure ? failure : wrapped;
    }
  }

  public long last() {
    return first + (count - 1);
  }
}
