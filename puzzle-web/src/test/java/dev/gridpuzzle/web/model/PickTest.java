package dev.gridpuzzle.web.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.Variant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PickTest {
  private static List<Pick> all() {
    List<Pick> all = new ArrayList<>();
    for (Variant variant : Variant.values()) {
      for (String shape : new Pick(variant, Pick.PLAIN, 0).shapes()) {
        new Pick(variant, shape, 0)
            .sizes()
            .forEach(size -> all.add(new Pick(variant, shape, size)));
      }
    }
    return all;
  }

  @Test
  void thePickerRemembersEachBoardAndItsKindHasAKey() {
    for (Pick pick : all()) {
      TrailGenerator stored = TrailGenerator.parse(pick.generator().withLevel(2).options());
      assertThat(Pick.of(stored).generator().withLevel(2)).isEqualTo(stored);
      BoardKind kind = BoardKind.of(stored);
      assertThat(BoardKind.parse(kind.key())).hasValue(kind);
    }
    assertThat(List.of("", "hex-", "hex-x", "ring-9", "5-5"))
        .allMatch(key -> BoardKind.parse(key).isEmpty());
  }

  @Test
  @Tag("slow")
  void eachSmallBoardReachesTheTopLevelThatItIsOfferedAt() {
    for (Pick pick : all()) {
      TrailGenerator top = pick.generator().withLevel(pick.topLevel());
      for (int seed = 0; seed < 3 && top.lastNumber() <= 64; seed++) {
        assertThat(BoardKind.of(top.generate(seed).puzzle())).isEqualTo(BoardKind.of(top));
      }
    }
  }
}
