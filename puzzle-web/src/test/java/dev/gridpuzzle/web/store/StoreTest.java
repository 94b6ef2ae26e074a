package dev.gridpuzzle.web.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.web.model.BoardKind;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.Result;
import dev.gridpuzzle.web.model.Series;
import dev.gridpuzzle.web.model.Tutorial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class StoreTest {
  private static final String DEAL = "sudoku:334243241131132422324224";
  private static final Link DAILY = new Link("d1=2026-12-25");

  private final MemoryStorage storage = new MemoryStorage();
  private final Store store = new Store(storage);
  private final Shelf shelf = new Shelf(store);
  private final Session<?, ?> begun = Games.parse(Tutorial.ID).place(2, new Cell(3, 1));

  /** Never edit the fixture: it is what players' browsers hold. */
  @Test
  void readsWhatVersionOneStored() throws IOException {
    for (String line : Files.readAllLines(Path.of("src/test/resources/stored-1.tsv"))) {
      String[] pair = line.split("\t", -1);
      storage.put(pair[0], pair[1].replace("\\n", "\n"));
    }
    Migration.run(store, shelf);
    String dailyId =
        new Dailies(store, Series.STANDARD).idOf(DAILY.daily().orElseThrow()).orElseThrow();
    assertThat(shelf.inProgress()).extracting(Shelf.Entry::id).containsExactly(DEAL, dailyId);
    Session<?, ?> daily = shelf.load(dailyId).orElseThrow();
    assertThat(daily.saved().history().moves()).hasSize(2);
    assertThat(daily.saved().marks().at(new Cell(4, 0))).containsExactly(12);
    assertThat(daily.saved().millisPlayed()).isEqualTo(61_000);
    assertThat(daily.saved().level()).hasValue(6);
    assertThat(daily.saved().sawSolution()).isTrue();
    assertThat(((SudokuState) shelf.load(DEAL).orElseThrow().state()).passesLeft()).isEqualTo(2);
    assertThat(new BestTimes(store).of(new BoardKind(Variant.EDGES, 5 * 5, 5, 5), 3))
        .hasValue(95_000);
    Settings settings = new Settings(store);
    assertThat(settings.trailOptions()).isEqualTo("size=6 level=4 start=2,3");
    assertThat(settings.get("language", "")).isEqualTo("de");
    assertThat(settings.is("hide-timer")).isTrue();
  }

  @Test
  void playsOnFromMemoryWhileBlocked() {
    storage.blocked = true;
    shelf.save(begun, 1);
    assertThat(store.isFailing()).isTrue();
    assertThat(shelf.inProgress()).hasSize(1);
    assertThat(shelf.load(Tutorial.ID).orElseThrow().saved()).isEqualTo(begun.saved());
  }

  @Test
  void storesWhatWasRefusedOnceThereIsRoom() {
    storage.full = true;
    shelf.save(begun, 1);
    storage.full = false;
    new Settings(store).turn("taught", true);
    assertThat(store.isFailing()).isFalse();
    assertThat(new Shelf(new Store(storage)).load(Tutorial.ID)).isPresent();
  }

  @Test
  void setsADamagedGameAsideAndIgnoresDamagedValues() {
    storage.put("gridpuzzle/1/game/" + DAILY.text(), "x playing\ngridpuzzle sav");
    storage.put("gridpuzzle/1/best/5/3", "-4");
    storage.put("gridpuzzle/1/setting/trail", "size=99");
    Migration.run(store, shelf);
    assertThat(shelf.takeDamage()).isTrue();
    assertThat(storage.values)
        .containsEntry("gridpuzzle/1/damaged/" + DAILY.text(), "x playing\ngridpuzzle sav");
    assertThat(new BestTimes(store).of(new BoardKind(Variant.EDGES, 5 * 5, 5, 5), 3)).isEmpty();
    assertThat(new Settings(store).trailOptions()).isEqualTo("size=5 level=2");
  }

  @Test
  void tidyingKeepsEveryGameInProgress() {
    shelf.save(begun, 0);
    for (int i = 1; i <= Shelf.MOST_IDLE + 1; i++) {
      store.put(Shelf.FOLDER + "idle" + i, i + " new\n");
    }
    shelf.tidy();
    assertThat(storage.values).hasSize(Shelf.MOST_IDLE + 1);
    assertThat(shelf.storedValue("idle1")).isEmpty();
    assertThat(shelf.load(Tutorial.ID)).isPresent();
  }

  @Test
  void onlyAFasterWinWithoutHelpIsABestTime() {
    Session<TrailState, TrailMove> start =
        Session.ofTrail(SavedGame.ofTrail(TrailGenerator.parse("size=4 level=2"), 1));
    BestTimes times = new BestTimes(store);
    assertThat(offer(times, won(start, 9_000))).isTrue();
    assertThat(offer(times, won(start, 9_500))).isFalse();
    assertThat(offer(times, won(start.nudge(), 1_000))).isFalse();
    assertThat(offer(times, won(start.showSolution(), 1_000))).isFalse();
    assertThat(offer(times, won(start, 8_000))).isTrue();
    assertThat(times.of(new BoardKind(Variant.EDGES, 4 * 4, 4, 4), 2)).hasValue(8_000);
  }

  private static Session<?, ?> won(Session<TrailState, TrailMove> session, long millis) {
    for (TrailMove move : TrailSolver.solve(session.state()).orElseThrow()) {
      session = session.play(move);
    }
    return Games.timed(session, millis);
  }

  private static boolean offer(BestTimes times, Session<?, ?> won) {
    return times.offer(won, Result.of(won, 0).orElseThrow());
  }
}
