package dev.gridpuzzle.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.play.Look.Highlight;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.trail.TrailAdvisor;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * How a session gives help and records it. The trail is seed 7, whose 6 goes in row 3, column 5.
 */
class HelpTest {
  private static final Cell SIX = new Cell(2, 4);
  private static final Cell CORNER = new Cell(0, 0);

  private final Session<TrailState, TrailMove> trail =
      Session.ofTrail(SavedGame.ofTrail(TrailGenerator.standard(), 7));

  private static List<String> said(Session<?, ?> session) {
    return session.messages().stream().map(message -> message.in(Language.english())).toList();
  }

  private static List<Cell> lit(Session<?, ?> session, Highlight highlight) {
    return session.places().stream()
        .filter(place -> session.look(place).highlight() == highlight)
        .toList();
  }

  private static TrailStep step(Session<TrailState, TrailMove> session) {
    return TrailAdvisor.hint(session.saved().history()).step().orElseThrow();
  }

  private static Session<TrailState, TrailMove> atFirstStepOver(int reasons, TrailPuzzle puzzle) {
    Session<TrailState, TrailMove> session = Session.ofTrail(SavedGame.of(puzzle));
    while (step(session).reasons().size() <= reasons) {
      session = session.play(step(session).move());
    }
    return session;
  }

  @Test
  void aSeenSolutionIsInTheSaveAsThePageOf110WroteIt() {
    String text = trail.showSolution().dismiss().saved().text();

    assertThat(trail.saved().sawSolution()).isFalse();
    assertThat(trail.saved().withNote("web.saw-solution", "no").sawSolution()).isFalse();
    assertThat(text).contains("game 2\n", "\nnote web.saw-solution yes\n");
    assertThat(SavedGame.parseTrail(text).sawSolution()).isTrue();
  }

  @Test
  void aWonGameStaysUnaided() {
    Session<TrailState, TrailMove> won = trail;
    while (won.ending().isEmpty()) {
      won = won.play(step(won).move());
    }

    assertThat(won.showSolution().hint().saved()).isEqualTo(won.saved());
    assertThat(won.showSolution().look(CORNER).number()).isEqualTo(15);
  }

  @Test
  void aPositionsHintCountsOnce() {
    Session<TrailState, TrailMove> hinted = trail.nudge();

    assertThat(hinted.toggleMark(3, CORNER).undo().nudge().saved().hintsUsed()).isOne();
    assertThat(hinted.place(6, SIX).undo().nudge().saved().hintsUsed()).isOne();
    assertThat(hinted.place(6, SIX).nudge().saved().hintsUsed()).isEqualTo(2);
  }

  @Test
  void anUndecidedHintIsFreeAndIsSearchedForAgainWithMoreSteps() {
    Session<TrailState, TrailMove> undecided =
        Session.ofTrail(SavedGame.of(Fixtures.hidoku(6, 1))).withBudget(Budget.ofSteps(1)).hint();
    Session<TrailState, TrailMove> decided = undecided.withBudget(Budget.standard()).hint();

    assertThat(said(undecided)).singleElement().asString().contains("undecided");
    assertThat(undecided.saved().hintsUsed()).isZero();
    assertThat(decided.hintedMove()).isPresent();
    assertThat(decided.saved().hintsUsed()).isOne();
  }

  @Test
  void aClosedHintComesBackAtItsStage() {
    Session<TrailState, TrailMove> second = trail.continueHint().continueHint();

    assertThat(second.dismiss().isShowingHint()).isFalse();
    assertThat(second.dismiss().continueHint()).isEqualTo(second);
    assertThat(second.continueHint()).isEqualTo(trail.nudge().nudge().nudge());
  }

  @Test
  void choosingTheHintedNumberLightsItsCellsUntilTheNextStage() {
    Session<TrailState, TrailMove> chosen = trail.nudge().choose(6);

    assertThat(lit(chosen, Highlight.OPEN))
        .containsExactly(new Cell(2, 0), new Cell(2, 1), new Cell(2, 2), SIX);
    assertThat(said(chosen)).containsExactly("Look at where 6 can go.");
    assertThat(lit(chosen.continueHint(), Highlight.OPEN)).isEmpty();
  }

  @Test
  void oneActionTakesBackWhatTheHintSaysWithTheMarksMadeSince() {
    Session<TrailState, TrailMove> good = trail.place(15, CORNER).toggleMark(6, SIX);
    Session<TrailState, TrailMove> spoiled =
        good.place(6, new Cell(2, 0)).toggleMark(9, SIX).toggleMark(8, SIX);

    assertThat(spoiled.nudge().canFollowHint()).isFalse();
    assertThat(said(spoiled.hint()).get(0)).endsWith("Take back 1 move.");
    assertThat(spoiled.hint().followHint().state()).isEqualTo(good.state());
    assertThat(spoiled.hint().followHint().look(SIX).marks()).containsExactly(6);
    assertThat(trail.hint().followHint().look(SIX).number()).isEqualTo(6);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
  void everyStageIsDrawnAndTheFirstPointsAtWhatIsDecided(int seed) {
    TrailPuzzle puzzle =
        switch (seed) {
          case 0 -> TrailFormat.parseId("4x4mE:9_5_8A14_16_10d11AdA15d3Ab1a2_4_6A13_12_7");
          case 1, 2, 3 -> Fixtures.hidoku(6, seed);
          default -> TrailGenerator.standard().withSize(seed).withLevel(8).generate(seed).puzzle();
        };
    Session<TrailState, TrailMove> session = Session.ofTrail(SavedGame.of(puzzle));
    while (session.ending().isEmpty()) {
      TrailMove.Place move = step(session).move();
      Reason nudge = step(session).nudge();
      List<Integer> named = nudge.numbers();
      if (named.isEmpty()) {
        assertThat(nudge.cells()).extracting(Reason.Mark::cell).contains(move.cell());
      } else {
        assertThat(move.number()).isBetween(named.get(0), named.get(named.size() - 1));
      }
      do {
        session = session.nudge();
        assertThat(lit(session, Highlight.NONE)).hasSizeLessThan(session.places().size());
      } while (!session.canFollowHint());
      session = session.followHint();
    }
  }

  @Test
  void aLongProofComesInPartsThatEachEndOutsideATrial() {
    TrailGenerator expert = TrailGenerator.standard().withSize(7).withDifficulty(Difficulty.EXPERT);
    Session<TrailState, TrailMove> session = atFirstStepOver(12, expert.generate(51033).puzzle());
    TrailStep step = step(session);
    List<String> headings = new ArrayList<>();
    while (!session.canFollowHint()) {
      session = session.nudge();
      List<String> shown = said(session).stream().filter(text -> text.startsWith("Part ")).toList();
      assertThat(shown).hasSizeLessThan(2);
      headings.addAll(shown);
    }

    assertThat(headings.stream().distinct())
        .containsExactly("Part 1 of 3:", "Part 2 of 3:", "Part 3 of 3:");
    assertThat(step.parts().stream().flatMap(List::stream)).isEqualTo(step.reasons());
    assertThat(step.parts()).noneMatch(part -> part.get(part.size() - 1).isSupposed());
  }

  @Test
  void aProofOfMoreThan24ReasonsIsOnlyAnnounced() {
    String id = "8x8mE:Ke33_32_31Bf43_30Ba53b45b29Ba54a14a40bBa64b12cBc11a1bBg6B60a20_22a3_4_5K";
    Session<TrailState, TrailMove> announced =
        atFirstStepOver(24, TrailFormat.parseId(id)).nudge().nudge();

    assertThat(said(announced)).singleElement().asString().containsPattern("long: it has \\d\\d ");
    assertThat(announced.nudge().hintedMove()).isPresent();
  }

  @Test
  void anExpertDealWarnsOfItsChanceWithoutItsLabelToo() {
    SudokuPuzzle deal =
        SudokuGenerator.standard().withDifficulty(Difficulty.EXPERT).generate(1).puzzle();

    assertThat(said(Session.ofSudoku(SavedGame.of(deal)).hint()).get(0))
        .contains("lower or unknown");
  }
}
