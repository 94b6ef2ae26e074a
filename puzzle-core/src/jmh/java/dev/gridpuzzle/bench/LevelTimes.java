package dev.gridpuzzle.bench;

import dev.gridpuzzle.Generated;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Generates the trails of seeds 0 to 999 at a level. Each seed is one shot, so JMH gives the median
 * and the slowest.
 */
@State(Scope.Thread)
@Fork(1)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = LevelTimes.WARM_UP)
@Measurement(iterations = 1000)
public class LevelTimes {
  static final int WARM_UP = 30;

  @Param({"4", "5", "6", "7", "8"})
  public int size;

  @Param({"1", "2", "3", "4", "5", "6", "7", "8", "9", "10"})
  public int level;

  private long seed = -WARM_UP;

  @Benchmark
  public Generated<TrailPuzzle> generate() {
    return TrailGenerator.standard().withSize(size).withLevel(level).generate(seed++);
  }
}
