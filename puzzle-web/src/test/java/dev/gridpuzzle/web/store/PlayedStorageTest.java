package dev.gridpuzzle.web.store;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Series;
import dev.gridpuzzle.web.words.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The two fixtures are what the page of 1.1.0 left in Chromium after some play. Never edit them.
 */
public class PlayedStorageTest {
  private final MemoryStorage storage = new MemoryStorage();
  private final Store store = new Store(storage);
  private final Shelf shelf = new Shelf(store);
  private final Dailies dailies = new Dailies(store, Series.STANDARD);

  public static Map<String, String> stored() throws IOException {
    return stored("stored-1-played.tsv");
  }

  public static Map<String, String> stored(String name) throws IOException {
    return Files.readAllLines(Path.of("src/test/resources", name)).stream()
        .map(line -> line.split("\t", -1))
        .collect(toMap(pair -> pair[0], pair -> pair[1].replace("\\n", "\n")));
  }

  private SavedGame<?, ?> daily(int day) {
    return dailies.idOf(new Daily(2026, 12, day)).flatMap(shelf::load).orElseThrow().saved();
  }

  /** A site of 1.2.0 left both fixtures, after two of its own dailies and a begun 12x12. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anOwnSeriesAndALargeBoardOpenFromStorageOrABackup(boolean fromBackup) throws IOException {
    if (fromBackup) {
      new Backup(store, shelf)
          .restore(Files.readString(Path.of("src/test/resources/backup-1.2.txt")));
    } else {
      storage.values.putAll(stored("stored-1.2.tsv"));
    }
    Migration.run(store, shelf);
    Series own = new Series(1887, Collections.nCopies(7, "variant=hex size=5 level=2"));
    SavedGame<?, ?> begun = shelf.load(shelf.inProgress().get(0).id()).orElseThrow().saved();

    assertThat(new Dailies(store, own).streak(new Daily(2026, 12, 31))).isEqualTo(2);
    assertThat(dailies.streak(new Daily(2026, 12, 31))).isZero();
    assertThat(begun.history().moves()).hasSize(2);
    assertThat(begun.marks().links()).hasSize(1);
  }

  @Test
  void everyGameOpensWhole() throws IOException {
    storage.values.putAll(stored());
    Migration.run(store, shelf);

    assertThat(store.under("game/")).hasSize(7);
    stored()
        .forEach(
            (key, value) -> {
              if (key.contains("/game/")) {
                String[] lines = value.split("\n", 4);
                String id = lines[2].substring("puzzle ".length());
                assertThat(shelf.storedValue(id)).isEqualTo(value);
                assertThat(shelf.load(id).orElseThrow().saved().text()).endsWith(lines[3]);
              }
            });
    assertThat(store.under("result/")).hasSize(3);
    assertThat(dailies.isSolved(new Daily(2026, 12, 21))).isTrue();
  }

  @Test
  void aPuzzleUnderTwoLinksBecomesOneGameAndLosesNoMove() throws IOException {
    storage.values.putAll(stored("stored-1-two-links.tsv"));
    Migration.run(store, shelf);
    Spares spares = new Spares(store);

    assertThat(store.under("game/")).hasSize(4);
    // Begun as the daily, and won by its id.
    assertThat(dailies.isSolved(new Daily(2026, 12, 21))).isTrue();
    assertThat(daily(21).level()).hasValue(2);
    // The two copies parted ways.
    assertThat(daily(22).history().moves()).hasSize(3);
    assertThat(spares.names())
        .map(name -> spares.load(name).orElseThrow().saved().marks().at(new Cell(0, 0)))
        .containsExactly(List.of(20));
    // The shorter copy saw the solution.
    assertThat(daily(23).history().moves()).hasSize(4);
    assertThat(daily(23).sawSolution()).isTrue();
    // The other copy saw the solution only after the win.
    String won = dailies.idOf(new Daily(2026, 12, 24)).orElseThrow();
    assertThat(new Results(store).of(won).orElseThrow().help(Words.of("en"))).isEqualTo("24 hints");
  }

  @Test
  void aFullStorageKeepsItsOldKeys() throws IOException {
    storage.values.putAll(stored());
    storage.full = true;
    Migration.run(store, shelf);

    assertThat(storage.values).isEqualTo(stored());
    assertThat(daily(25).history().moves()).isNotEmpty();
  }
}
