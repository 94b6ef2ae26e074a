package dev.gridpuzzle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class SplitMixTest {
  /** The JDK's generator is the same published algorithm. */
  @Test
  void isSplitMix64() {
    SplitMix ours = new SplitMix(1234567);
    SplittableRandom theirs = new SplittableRandom(1234567);
    for (int i = 0; i < 100; i++) {
      assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
    }
  }

  @Test
  void shufflesGiveEveryOrderAlike() {
    SplitMix random = SplitMix.of(1, 0);
    Map<String, Integer> counts = new TreeMap<>();
    for (int i = 0; i < 24_000; i++) {
      counts.merge(Arrays.toString(random.shuffledRange(1, 4)), 1, Integer::sum);
    }
    assertThat(counts.values()).hasSize(24).allMatch(count -> Math.abs(count - 1000) < 125);
  }
}
