package dev.gridpuzzle.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The board is a 4x4 with diagonals, whose cells are written as two digits:
 *
 * <pre>
 *  1 .  . .
 *  . .  . 5
 *  . .  . .
 * 16 . 14 .
 * </pre>
 */
class LinesTest {
  private final Session<TrailState, TrailMove> start =
      begin(TrailPuzzle.ofGivens(Board.of(4, 4, 1, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 16, 0, 14, 0)));

  private static Session<TrailState, TrailMove> begin(TrailPuzzle puzzle) {
    return Session.ofTrail(SavedGame.of(puzzle));
  }

  private static Cell at(int digits) {
    return new Cell(digits / 10, digits % 10);
  }

  private static Session<TrailState, TrailMove> draw(
      Session<TrailState, TrailMove> session, int... cells) {
    for (int i = 1; i < cells.length; i++) {
      session = session.toggleLink(at(cells[i - 1]), at(cells[i]));
    }
    return session;
  }

  private static List<Integer> numbers(Session<?, ?> session, Integer... cells) {
    return List.of(cells).stream().map(cell -> session.look(at(cell)).number()).toList();
  }

  private static String code(Session<?, ?> session) {
    return session.refusal().orElseThrow().code();
  }

  @Test
  void aLinkIsANoteThatIsUndoneErasedAndKeptLikeAMark() {
    var drawn = draw(start, 10, 11, 22).toggleMark(9, at(11));
    assertThat(drawn.look(at(11)).linkedTo()).containsExactly(at(10), at(22));
    assertThat(drawn.state()).isEqualTo(start.state());
    assertThat(drawn.undo().undo().look(at(11)).linkedTo()).containsExactly(at(10));
    assertThat(draw(drawn, 22, 11).look(at(11)).linkedTo()).containsExactly(at(10));
    assertThat(drawn.erase(at(11)).saved().marks().isEmpty()).isTrue();
    assertThat(drawn.fillMarks().look(at(11)).linkedTo()).hasSize(2);
    assertThat(drawn.showSolution().look(at(11)).linkedTo()).isEmpty();
  }

  @Test
  void aLinkThatNoPathCanHaveIsRefused() {
    assertThat(code(draw(start, 10, 12))).isEqualTo("play.link-needs-neighbours");
    assertThat(code(draw(start, 10, 10))).isEqualTo("play.link-needs-neighbours");
    assertThat(code(draw(start, 13, 14))).isEqualTo("play.link-needs-neighbours");
    assertThat(code(draw(draw(start, 10, 11, 12), 11, 21))).isEqualTo("play.too-many-links");
    assertThat(code(draw(start, 1, 0, 10))).isEqualTo("play.too-many-links");
    assertThat(code(draw(start.place(2, at(1)), 0, 1))).isEqualTo("play.link-needs-empty-cell");
    assertThat(code(Session.ofSudoku(SavedGame.of(Fixtures.DEAL)).toggleLink(at(0), at(1))))
        .isEqualTo("play.link-needs-neighbours");
  }

  @Test
  void aLineIsFilledInOnlyOnceItCanBeNumberedOneWay() {
    assertThat(draw(start, 10, 11, 12).canFillLinks()).isFalse();
    var eitherWay = draw(start, 13, 23, 22);
    assertThat(code(eitherWay.fillLinks())).isEqualTo("play.no-links-to-fill");
    assertThat(numbers(eitherWay.place(4, at(3)).fillLinks(), 23, 22)).containsExactly(6, 7);
    // From the 1 it is one cell too short to reach the 5.
    assertThat(draw(start, 0, 1, 2, 13).canFillLinks()).isFalse();
    // The line from the 1 decides the other line at the 5.
    var both = draw(eitherWay, 0, 1, 2, 3, 13).fillLinks();
    assertThat(numbers(both, 1, 2, 3, 23, 22)).containsExactly(2, 3, 4, 6, 7);
    assertThat(both.saved().marks().isEmpty()).isTrue();
    assertThat(both.saved().hintsUsed()).isZero();
  }

  @Test
  void fillingInIsOneStepOfUndoAlsoAfterLoading() {
    var drawn = draw(start, 0, 1, 2, 3).place(2, at(1));
    assertThat(drawn.saved().marks().links()).hasSize(2);
    var loaded = Session.ofTrail(SavedGame.parseTrail(drawn.fillLinks().saved().text()));
    assertThat(numbers(loaded, 1, 2, 3)).containsExactly(2, 3, 4);
    assertThat(numbers(loaded.undo(), 1, 2, 3)).containsExactly(2, 0, 0);
    assertThat(loaded.undo().saved().marks()).isEqualTo(drawn.saved().marks());
    assertThat(loaded.undo().redo().saved()).isEqualTo(loaded.saved());
  }

  @Test
  void onlyASaveWithLinksNeedsVersion3() {
    assertThat(start.toggleMark(2, at(1)).saved().text()).startsWith("gridpuzzle saved game 2\n");
    String text = draw(start, 11, 10, 20).undo().saved().text();
    assertThat(text)
        .startsWith("gridpuzzle saved game 3\n")
        .endsWith("pencil / link 1 0 1 1\npencil / link 1 0 2 0\nundo 1\nlink 1 0 1 1\nend\n");
    for (String wrong : List.of("link 1 0 1 2", "link 1 0 1", "link 3 3 3 4", "link 1 1 1 0")) {
      assertThatThrownBy(() -> SavedGame.parseTrail(text.replace("end\n", wrong + "\nend\n")))
          .isInstanceOf(PuzzleFormatException.class)
          .hasMessageContaining("two cells that touch");
    }
  }

  @ParameterizedTest
  @EnumSource(Variant.class)
  void linesAlongTheSolutionWinAndAllOfItIsSavedAndUndone(Variant variant) {
    TrailPuzzle puzzle = TrailGenerator.of(variant, 11).withLevel(3).generate(1).puzzle();
    Board solution = TrailSolver.complete(TrailState.of(puzzle)).orElseThrow();
    List<Cell> path =
        solution.cells().stream().sorted(Comparator.comparing(solution::numberAt)).toList();
    var session = begin(puzzle);
    Random random = new Random(1);
    for (int round = 0; round < 5000 && session.ending().isEmpty(); round++) {
      int i = random.nextInt(path.size() - 1);
      if (!session.look(path.get(i)).linkedTo().contains(path.get(i + 1))) {
        session = session.toggleLink(path.get(i), path.get(i + 1));
      }
      session = random.nextInt(20) == 0 ? session.fillLinks() : session;
    }
    assertThat(session.state().board()).isEqualTo(solution);
    assertThat(SavedGame.parseAnyTrail(session.saved().text())).isEqualTo(session.saved());
    assertThat(session.restart().saved().marks().isEmpty()).isTrue();
  }

  @Test
  void aLinkHasTwoCellsAndNoDirection() {
    PencilMarks.Link link = new PencilMarks.Link(at(11), at(10));

    assertThat(link).isEqualTo(new PencilMarks.Link(at(10), at(11)));
    assertThat(link.first()).isEqualTo(at(10));
    assertThat(PencilMarks.none().toggleLink(at(11), at(10)).links()).containsExactly(link);
    assertThatIllegalArgumentException().isThrownBy(() -> new PencilMarks.Link(at(1), at(1)));
    assertThatNullPointerException().isThrownBy(() -> new PencilMarks.Link(at(1), null));
  }
}
