package dev.gridpuzzle.trail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.DayOfWeek;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class DailyTrailsTest {
  private static final LocalDate FRIDAY = LocalDate.of(2026, 12, 25);

  @Test
  void aDaysSeedIsTheSeriesFollowedByItsDate() {
    TrailGenerator numbrix = TrailGenerator.of(Variant.NUMBRIX, 9).withLevel(5);
    DailyTrails own =
        DailyTrails.standard().withSeed(1887).withGenerator(DayOfWeek.FRIDAY, numbrix);

    assertThat(own.generate(FRIDAY)).isEqualTo(numbrix.generate(1887_2026_12_25L));
    assertThat(own.generate(FRIDAY.plusDays(2)))
        .isEqualTo(TrailGenerator.standard().withLevel(8).generate(1887_2026_12_27L));
    assertThat(DailyTrails.standard().generate(FRIDAY.plusDays(3)))
        .isEqualTo(TrailGenerator.standard().withLevel(2).generate(2026_12_28L));
  }

  @Test
  void aDateOfOtherThanEightDigitsIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> DailyTrails.standard().generate(FRIDAY.withYear(10_000)));
  }
}
