package dev.gridpuzzle.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Look.Highlight;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.trail.TrailAdvisor;
import dev.gridpuzzle.trail.TrailElimination;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import dev.gridpuzzle.trail.TrailTechnique;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StagesTest {
  private final Session<TrailState, TrailMove> trail =
      Session.ofTrail(SavedGame.ofTrail(TrailGenerator.standard(), 7));

  private static String newest(Session<?, ?> session) {
    return session.messages().get(session.messages().size() - 1).in(Language.english());
  }

  private static List<Cell> lit(Session<?, ?> session, Highlight highlight) {
    return session.places().stream()
        .filter(place -> session.look(place).highlight() == highlight)
        .toList();
  }

  @Test
  void aHintComesAsWhereToLookThenEachReasonThenTheMove() {
    List<Session<TrailState, TrailMove>> stages =
        Stream.iterate(trail.nudge(), Session::nudge).limit(5).toList();

    assertThat(stages.stream().map(StagesTest::newest))
        .containsExactly(
            "Look at where 6 can go.",
            "6 is in row 3 and must touch 7, which is in column 5.",
            "That leaves only row 3, column 5.",
            "Place 6 in row 3, column 5.",
            "Place 6 in row 3, column 5.");
    assertThat(lit(stages.get(0), Highlight.EVIDENCE)).containsExactly(new Cell(2, -1));
    assertThat(lit(stages.get(1), Highlight.LINE)).hasSize(9);
    assertThat(stages.stream().map(stage -> lit(stage, Highlight.TARGET).size()))
        .containsExactly(0, 0, 1, 1, 1);
    assertThat(stages.stream().map(stage -> stage.hintedMove().isPresent()))
        .containsExactly(false, false, false, true, true);
    assertThat(stages.stream().map(stage -> stage.stagesLeft().orElseThrow()))
        .containsExactly(3, 2, 1, 0, 0);
    assertThat(stages.get(4).hint().saved().hintsUsed()).isOne();
    assertThat(stages.get(4).select(new Cell(2, 4)).nudge().saved().hintsUsed()).isEqualTo(2);
  }

  @Test
  void aDeadEndFirstSaysThatSomethingIsWrongAndThenWhat() {
    Session<TrailState, TrailMove> spoiled =
        trail.place(6, new Cell(2, 0)).place(15, new Cell(0, 0)).nudge();

    assertThat(newest(spoiled)).isEqualTo("Something on the board is wrong.");
    assertThat(lit(spoiled, Highlight.FAULT)).isEmpty();
    assertThat(newest(spoiled.nudge())).isEqualTo("6 is in the wrong cell.");
    assertThat(lit(spoiled.nudge(), Highlight.FAULT)).containsExactly(new Cell(2, 0));
    assertThat(newest(spoiled.nudge().nudge())).endsWith("Take back 2 moves.");
  }

  @ParameterizedTest
  @ValueSource(longs = {3, 4, 5, 6})
  void keptEliminationsAreWhatTheStepRulesOutAndNeverTheSolution(long seed) {
    TrailPuzzle puzzle =
        seed % 2 == 0
            ? Fixtures.hidoku(6, seed)
            : TrailGenerator.standard()
                .withSize(6)
                .withDifficulty(Difficulty.EXPERT)
                .generate(seed)
                .puzzle();
    Board solution = TrailSolver.complete(TrailState.of(puzzle)).orElseThrow();
    Session<TrailState, TrailMove> session = Session.ofTrail(SavedGame.of(puzzle));
    int eliminations = 0;
    while (session.ending().isEmpty()) {
      TrailStep step = TrailAdvisor.hint(session.saved().history()).step().orElseThrow();
      Session<TrailState, TrailMove> filled = session.fillMarks().hint();
      PencilMarks marks = filled.keepEliminations().saved().marks();
      for (TrailElimination out : step.eliminations()) {
        eliminations++;
        assertThat(out.cells()).noneMatch(cell -> marks.at(cell).contains(out.number()));
      }
      Board board = session.state().board();
      assertThat(board.cells())
          .allMatch(
              cell ->
                  board.numberAt(cell) != Board.EMPTY
                      || marks.at(cell).contains(solution.numberAt(cell)));
      session = session.play(step.move());
    }
    assertThat(eliminations).isPositive();
  }

  @Test
  void aLongStepsTrialIsDrawnAndItsResultsBecomeMarks() {
    Session<TrailState, TrailMove> session =
        Session.ofTrail(
            SavedGame.of(
                TrailGenerator.standard()
                    .withSize(8)
                    .withDifficulty(Difficulty.EXPERT)
                    .generate(15)
                    .puzzle()));
    while (TrailAdvisor.hint(session.saved().history()).step().orElseThrow().technique()
        != TrailTechnique.TRIAL) {
      session = session.play(session.hint().hintedMove().orElseThrow());
    }
    Session<TrailState, TrailMove> supposing =
        Stream.iterate(session.nudge(), Session::nudge)
            .limit(20)
            .filter(stage -> newest(stage).startsWith("Suppose"))
            .findFirst()
            .orElseThrow();

    assertThat(supposing.places())
        .filteredOn(place -> supposing.look(place).role() == Look.Role.SUPPOSED)
        .hasSize(1);
    assertThat(session.hint().keepEliminations().saved().marks().isEmpty()).isFalse();
    assertThat(session.hint().keepEliminations().undo().saved().marks().isEmpty()).isTrue();
  }

  @Test
  void aLopsidedDealsHintSaysThatItsChanceIsNotTheRealOne() {
    Function<Difficulty, String> hint =
        grade ->
            Session.ofSudoku(
                    SavedGame.ofSudoku(SudokuGenerator.standard().withDifficulty(grade), 1))
                .hint()
                .messages()
                .get(0)
                .in(Language.english());

    assertThat(hint.apply(Difficulty.HARD)).contains("lower or unknown");
    assertThat(hint.apply(Difficulty.EASY)).contains("assuming uniform numbers");
  }
}
