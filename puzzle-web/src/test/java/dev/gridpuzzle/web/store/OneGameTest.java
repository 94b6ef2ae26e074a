package dev.gridpuzzle.web.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.web.model.Copies;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Result;
import dev.gridpuzzle.web.model.Series;
import dev.gridpuzzle.web.words.Words;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A puzzle has one game and one result, however many copies of it turn up. */
class OneGameTest {
  private static final String DEAL = "sudoku:334243241131132422324224";

  private final MemoryStorage storage = new MemoryStorage();
  private final Store store = new Store(storage);
  private final Shelf shelf = new Shelf(store);
  private final Results results = new Results(store);
  private final Spares spares = new Spares(store);
  private final Session<TrailState, TrailMove> start =
      Session.ofTrail(SavedGame.ofTrail(TrailGenerator.parse("size=4 level=2"), 1));
  private final String id = Games.id(start);

  private Session<?, ?> after(int moves) {
    Session<TrailState, TrailMove> session = start;
    for (TrailMove move :
        TrailSolver.solve(start.state()).orElseThrow().stream().limit(moves).toList()) {
      session = session.play(move);
    }
    return session;
  }

  private static int moves(Session<?, ?> session) {
    return session.saved().history().moves().size();
  }

  @Test
  void aResultOutlastsARestartASecondWinAndTidying() {
    shelf.save(Games.timed(after(99), 5_000), 1);
    shelf.save(after(99).restart(), 2);
    shelf.save(Games.timed(after(99), 9_000), 3);
    store.remove(Shelf.FOLDER + id);

    assertThat(results.of(id)).contains(new Result(1, true, 5_000, 0, false, false));
    assertThat(shelf.standing(id)).isEqualTo(Shelf.WON);
  }

  @Test
  void aFileThatGoesOnTakesOverTheTimeHelpAndLevel() {
    shelf.save(Games.timed(after(1).nudge().showSolution(), 7_000), 1);
    String byId = after(3).saved().text().replaceAll("(?m)^(options|level|seed) .*\n", "");
    SavedGame<?, ?> game = shelf.adopt(Games.parse(byId), 2).saved();

    assertThat(game.history().moves()).hasSize(3);
    assertThat(
            List.of(
                game.millisPlayed(), game.hintsUsed(), game.sawSolution(), game.level().orElse(0)))
        .containsExactly(7_000L, 1, true, 2);
    assertThat(spares.names()).isEmpty();
  }

  @Test
  void anOlderSaveLeavesTheLongerGameAsASpare() {
    shelf.save(after(5), 1);

    assertThat(moves(shelf.adopt(after(2), 2))).isEqualTo(2);
    assertThat(spares.names())
        .map(name -> moves(spares.load(name).orElseThrow()))
        .containsExactly(5);
  }

  @Test
  void aWinInAFileKnowsOfASolutionThatWasExplainedHere() {
    shelf.noteSolutionSeen(id);
    shelf.adopt(after(99), 1);

    assertThat(results.of(id).orElseThrow().sawSolution()).isTrue();
  }

  @Test
  void aDiscardedGameKeepsItsHelpAndTime() {
    shelf.save(Games.timed(after(2).nudge().showSolution(), 7_000), 1);
    shelf.discard(id, 2);
    Session<?, ?> again = shelf.merge(start, 0);

    assertThat(shelf.inProgress()).isEmpty();
    assertThat(Games.isBegun(again)).isFalse();
    assertThat(
            List.of(
                again.saved().millisPlayed(),
                again.saved().hintsUsed(),
                again.saved().sawSolution()))
        .containsExactly(7_000L, 1, true);
  }

  @Test
  void aLostDealCanBeWonAsAReplay() {
    Session<?, ?> deal = Games.parse(DEAL);
    while (deal.ending().isEmpty()) {
      deal = Games.pass(deal);
    }
    shelf.save(deal, 1);
    deal = shelf.discard(DEAL, 2).orElseThrow();
    assertThat(shelf.standing(DEAL)).isEqualTo(Shelf.LOST);
    while (deal.ending().isEmpty()) {
      deal = deal.hint().followHint();
    }
    shelf.save(deal, 3);

    assertThat(results.of(DEAL).orElseThrow().help(Words.of("en")))
        .endsWith("hints · played again");
  }

  @Test
  void aStreakCountsBackFromTodayOrFromYesterday() {
    Dailies dailies = new Dailies(store, Series.STANDARD);
    for (String date : List.of("2026-12-29", "2026-12-31", "2027-01-01", "2027-01-02")) {
      dailies.record(Daily.parse(date).orElseThrow(), date);
      results.offer(date, new Result(1, true, 1, 0, false, false));
    }

    assertThat(Stream.of(2, 3, 4).map(day -> dailies.streak(new Daily(2027, 1, day))))
        .containsExactly(3, 3, 0);
  }

  @Test
  void anOlderCopyReplacesNeitherTheResultNorARestartedGame() {
    shelf.save(after(99), 5);
    shelf.save(after(99).restart(), 6);
    Session<?, ?> game = shelf.merge(Games.timed(after(99), 9_000), 1);

    assertThat(game.ending()).isEmpty();
    assertThat(results.of(id).orElseThrow().when()).isEqualTo(5);
  }

  @Test
  void pencilMarksDoNotMakeADealAReplay() {
    Session<?, ?> deal = Games.parse(DEAL);
    shelf.save(deal.fillMarks(), 1);

    assertThat(Copies.isReplay(shelf.adopt(Games.pass(Games.pass(deal)), 2))).isFalse();
    assertThat(Copies.isReplay(shelf.adopt(Games.pass(deal), 3))).isTrue();
  }
}
