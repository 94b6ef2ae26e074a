package dev.gridpuzzle.web.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.store.Backup.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BackupTest {
  private final MemoryStorage old = new MemoryStorage();
  private final MemoryStorage fresh = new MemoryStorage();
  private String text;

  private static Backup of(MemoryStorage storage) {
    Store store = new Store(storage);
    Shelf shelf = new Shelf(store);
    Migration.run(store, shelf);
    return new Backup(store, shelf);
  }

  @BeforeEach
  void backUp() throws IOException {
    old.values.putAll(PlayedStorageTest.stored());
    old.values.putAll(PlayedStorageTest.stored("stored-1-two-links.tsv"));
    text = of(old).text();
  }

  @Test
  void restoresEveryRecordAsMailOrAnEditorLeftIt() {
    String mailed = "\uFEFF\r\n" + text.replace("\n", " \r\n") + "\r\n";

    assertThat(of(fresh).restore(mailed)).isEqualTo(Outcome.RESTORED);
    assertThat(fresh.values).isEqualTo(old.values);
    assertThat(of(fresh).restore(text)).isEqualTo(Outcome.RESTORED);
    assertThat(fresh.values).isEqualTo(old.values);
  }

  @Test
  void leavesOutMeasuredLevels() {
    new Levels(new Store(old)).record(Tutorial.ID, "1");

    assertThat(of(old).text()).isEqualTo(text);
  }

  @Test
  void addsToWhatIsThere() {
    fresh.put("gridpuzzle/1/best/5/2", "99999");
    fresh.put("gridpuzzle/1/best/6/1", "5");
    fresh.put("gridpuzzle/1/setting/language", "es");
    Session<?, ?> own = Games.parse("sudoku:232242221422242223222242").place(2, new Cell(0, 0));
    Store store = new Store(fresh);
    new Shelf(store).save(own, Long.MAX_VALUE);
    of(fresh).restore(text);

    assertThat(fresh.values)
        .containsKeys(old.values.keySet().toArray(String[]::new))
        .containsEntry("gridpuzzle/1/best/5/2", "1714")
        .containsEntry("gridpuzzle/1/best/6/1", "5")
        .containsEntry("gridpuzzle/1/setting/language", "es");
    assertThat(store.under("spare/")).hasSize(new Store(old).under("spare/").size() + 1);
  }

  @Test
  void aDamagedOrForeignTextChangesNothing() {
    Backup backup = of(fresh);

    assertThat(backup.restore("")).isEqualTo(Outcome.FOREIGN);
    assertThat(backup.restore(Games.parse(Tutorial.ID).saved().text())).isEqualTo(Outcome.FOREIGN);
    assertThat(backup.restore(text.replace("backup 1", "backup 2"))).isEqualTo(Outcome.NEWER);
    assertThat(backup.restore(text.replace("1714", "1"))).isEqualTo(Outcome.DAMAGED);
    assertThat(backup.restore(text.replace('\n', ' '))).isEqualTo(Outcome.DAMAGED);
    for (int end = 19; end < text.length() - 1; end += 97) {
      assertThat(backup.restore(text.substring(0, end))).isEqualTo(Outcome.DAMAGED);
    }
    assertThat(fresh.values).isEmpty();
  }

  /** Never edit the fixture: it is what players have kept. */
  @Test
  void readsABackupOfVersionOne() throws IOException {
    String kept = Files.readString(Path.of("src/test/resources/backup-1.txt"));

    assertThat(of(fresh).restore(kept)).isEqualTo(Outcome.RESTORED);
    assertThat(fresh.values).isEqualTo(old.values);
  }
}
