package dev.gridpuzzle.web.store;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.web.model.Link;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * stored-1-played.tsv is what the page of 1.1.0 left in Chromium after some play. Never edit it.
 */
public class PlayedStorageTest {
  public static Map<String, String> stored() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/stored-1-played.tsv")).stream()
        .map(line -> line.split("\t", -1))
        .collect(toMap(pair -> pair[0], pair -> pair[1].replace("\\n", "\n")));
  }

  @Test
  void everyGameOpensWhole() throws IOException {
    MemoryStorage storage = new MemoryStorage();
    stored().forEach(storage::put);
    Store store = new Store(storage);
    Shelf shelf = new Shelf(store);

    assertThat(store.under("game/")).hasSize(7);
    for (String name : store.under("game/")) {
      String[] lines = stored().get("gridpuzzle/1/game/" + name).split("\n", 3);
      Shelf.Entry entry = shelf.entry(new Link(name));
      assertThat(entry.changed() + " " + entry.progress()).isEqualTo(lines[0]);
      assertThat(shelf.load(entry.link()).orElseThrow().saved().text()).endsWith(lines[2]);
    }
  }
}
