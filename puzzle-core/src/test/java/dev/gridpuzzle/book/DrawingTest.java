package dev.gridpuzzle.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.book.Recorder.Ink;
import dev.gridpuzzle.format.Surface;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What one picture shows, judged only by the marks that reach a surface. */
class DrawingTest {
  private record Area(double grey, Path2D shape) {}

  private record Line(double grey, double width, Point2D from, boolean isDot) {}

  private static final class Marks implements Surface {
    final List<Area> areas = new ArrayList<>();
    final List<Line> lines = new ArrayList<>();
    final Map<Integer, Point2D> numbers = new HashMap<>();

    Marks(Pages picture) throws IOException {
      picture.draw(this);
    }

    double greyAt(double x, double y) {
      return areas.stream()
          .filter(area -> area.shape.contains(x, y))
          .reduce((under, over) -> over)
          .map(Area::grey)
          .orElse(1.0);
    }

    @Override
    public void newPage(double width, double height) {}

    @Override
    public void fill(double grey, double... points) {
      Path2D shape = new Path2D.Double();
      shape.moveTo(points[0], points[1]);
      for (int i = 2; i < points.length; i += 2) {
        shape.lineTo(points[i], points[i + 1]);
      }
      areas.add(new Area(grey, shape));
    }

    @Override
    public void stroke(double grey, double width, double... points) {
      Point2D from = new Point2D.Double(points[0], points[1]);
      lines.add(new Line(grey, width, from, from.distance(points[2], points[3]) == 0));
    }

    @Override
    public void text(String text, double x, double y, double size, double anchor, boolean bold) {
      numbers.put(Integer.parseInt(text), new Point2D.Double(x, y - 0.35 * size));
    }
  }

  private static TrailPuzzle easy(String board) {
    return TrailGenerator.parse("variant=" + board + " difficulty=easy").generate(1).puzzle();
  }

  @ParameterizedTest
  @ValueSource(strings = {"numbrix size=12x5", "hex size=7", "hex size=11x11 shape=heart"})
  void withoutDiagonalsEveryStepOfAnAnswerIsOneCellLong(String board) throws IOException {
    TrailPuzzle puzzle = easy(board);
    Map<Integer, Point2D> numbers =
        new Marks(TrailPicture.ofAnswer(puzzle).orElseThrow().layOut()).numbers;

    assertThat(numbers).hasSize(puzzle.lastNumber());
    for (int number = 2; number <= puzzle.lastNumber(); number++) {
      assertThat(numbers.get(number).distance(numbers.get(number - 1))).isBetween(47.0, 48.0);
    }
  }

  @ParameterizedTest
  @CsvSource({"hidoku size=6, 2", "hex size=9, 2", "numbrix size=10, 2", "edges size=7x4, 0"})
  void theEndsAreCircledWhereThereIsNoBorder(String board, int circles) throws IOException {
    TrailPuzzle puzzle = easy(board);
    Marks marks = new Marks(TrailPicture.of(puzzle).layOut());

    assertThat(marks.lines)
        .filteredOn(line -> line.isDot && line.grey == 0)
        .hasSize(circles)
        .allMatch(
            dot ->
                dot.from.distance(marks.numbers.get(1)) < 0.01
                    || dot.from.distance(marks.numbers.get(puzzle.lastNumber())) < 0.01);
  }

  @ParameterizedTest
  @ValueSource(doubles = {80, 130, 600})
  void theOutlineIsTwiceAsHeavyAsAnyInnerLine(double side) throws IOException {
    PageStyle style = PageStyle.of(PageSize.ofPoints(side, side));
    List<Line> lines = new Marks(TrailPicture.of(easy("hex size=9")).layOut(style)).lines;
    Line outline =
        lines.stream().filter(line -> !line.isDot && line.grey == 0).findAny().orElseThrow();

    assertThat(lines)
        .filteredOn(line -> !line.isDot && line.grey > 0)
        .as("the sides that 61 hexagons share")
        .hasSize(156)
        .allMatch(line -> 2 * line.width <= outline.width);
  }

  /** A # is a hole that must be dark, and an X one that is open to the paper round the board. */
  @Test
  void aHoleIsDarkUnlessItIsOpenToTheOutside() throws IOException {
    String drawing = "X....X." + ".#...X." + "...#.X." + "..##..." + ".......";
    int[] numbers = drawing.chars().map(c -> c == '.' ? Board.EMPTY : Board.HOLE).toArray();
    TrailPuzzle puzzle = TrailPuzzle.ofGivens(Variant.HIDOKU, Board.ofPlaces(5, 7, numbers));
    Marks marks = new Marks(TrailPicture.of(puzzle).layOut());

    for (int i = 0; i < drawing.length(); i++) {
      int row = i / 7;
      double grey = marks.greyAt(48 * (i % 7) + 24, 48 * row + 24);
      assertThat(drawing.charAt(i) == '#' ? grey < 0.5 : grey == 1).as("place %d", i).isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "edges size=9x3",
        "numbrix size=2x30",
        "hex size=12x4",
        "hex size=11x11 shape=heart"
      })
  void aPictureIsCroppedToItsBoard(String board) throws IOException {
    Pages picture = TrailPicture.of(easy(board)).layOut();
    List<Ink> inks = Recorder.of(picture).get(0);

    assertThat(
            List.of(
                inks.stream().mapToDouble(Ink::left).min().orElseThrow(),
                inks.stream().mapToDouble(Ink::top).min().orElseThrow(),
                picture.width() - inks.stream().mapToDouble(Ink::right).max().orElseThrow(),
                picture.height() - inks.stream().mapToDouble(Ink::bottom).max().orElseThrow()))
        .allSatisfy(margin -> assertThat(margin).isCloseTo(0, within(0.1)));
  }

  @Test
  void aPictureTooSmallForThreeDigitsIsRefused() {
    PageStyle small = PageStyle.of(PageSize.ofInches(2, 2));
    assertThat(TrailPicture.of(easy("hidoku size=11x9")).layOut(small).width()).isEqualTo(144);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TrailPicture.of(easy("hidoku size=10")).layOut(small))
        .withMessageContaining("55 by 55 mm");
  }
}
