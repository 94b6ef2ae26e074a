package dev.gridpuzzle.web.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Tiling.Point;
import dev.gridpuzzle.trail.Variant;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A board of 20 by 10 cells, in a window of 300 by 300 pixels. */
class CameraTest {
  private final Camera camera =
      new Camera(Tiling.of(Variant.HIDOKU, Board.of(10, 20, new int[200])), 0);

  @BeforeEach
  void open() {
    camera.resize(300, 300);
  }

  private List<Double> view() {
    return List.of(camera.cell(), camera.left() + 0.0, camera.top() + 0.0);
  }

  @Test
  void theWholeBoardStandsInTheMiddleAndCannotShrinkOrSlide() {
    camera.zoom(0.5, 10, 10);
    camera.pan(40, 40);
    assertThat(view()).containsExactly(15.0, 0.0, 75.0);
    camera.resize(600, 200);
    assertThat(view()).containsExactly(20.0, 100.0, 0.0);
  }

  @Test
  void aZoomKeepsWhatIsUnderThePointerAndAPanStopsAtTheEdge() {
    camera.zoom(4, 150, 150);
    assertThat(view()).containsExactly(60.0, -450.0, -150.0);
    camera.pan(-9999, 9999);
    assertThat(view()).containsExactly(60.0, -900.0, 0.0);
    camera.showWhole();
    assertThat(camera.isWhole()).isTrue();
  }

  @Test
  void revealingShowsEveryCellAndMovesNothingASecondTime() {
    Random random = new Random(1);
    for (int round = 0; round < 200; round++) {
      camera.zoom(random.nextDouble(1, 4), random.nextInt(300), random.nextInt(300));
      List<Point> cells =
          random
              .ints(1 + round % 3, 0, 200)
              .mapToObj(cell -> new Point(cell % 20 + 0.5, Math.floorDiv(cell, 20) + 0.5))
              .toList();
      camera.reveal(cells);
      double half = camera.cell() / 2 - 1e-6;
      for (Point cell : cells) {
        assertThat(camera.left() + cell.x() * camera.cell()).isBetween(half, 300 - half);
        assertThat(camera.top() + cell.y() * camera.cell()).isBetween(half, 300 - half);
      }
      double left = camera.left();
      camera.reveal(cells);
      assertThat(camera.left()).isCloseTo(left, within(1e-6));
    }
  }
}
