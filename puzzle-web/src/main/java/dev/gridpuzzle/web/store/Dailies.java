package dev.gridpuzzle.web.store;

import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.Series;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Which puzzle each date has, so that a daily trail is known however it was reached. */
public final class Dailies {
  private static final String STANDARD = "daily/";
  private static final String OTHERS = "series/";
  private static final String SITES = "site/";

  private final Store store;
  private final Series series;
  private final String folder;

  public Dailies(Store store, Series series) {
    this.store = store;
    this.series = series;
    this.folder = folderOf(series.name());
  }

  private static String folderOf(String name) {
    return name.equals(Series.STANDARD.name()) ? STANDARD : OTHERS + name + "/";
  }

  /** Empty until the day's trail has been generated in this browser. */
  public Optional<String> idOf(Daily daily) {
    return store.get(folder + daily.date());
  }

  public void record(Daily daily, String id) {
    store.put(folder + daily.date(), id);
  }

  /**
   * Notes that the site at an address has this series. If it had the same seed with another
   * schedule before, the days that the player has begun or finished carry over, and so the streak.
   */
  public void settleAt(String address, Shelf shelf) {
    String before = store.get(SITES + address).orElse("");
    if (before.equals(series.name())) {
      return;
    }
    if (before.startsWith(series.seed() + "_")) {
      for (String date : store.under(folderOf(before))) {
        store
            .get(folderOf(before) + date)
            .filter(id -> !shelf.standing(id).equals(Shelf.NEW))
            .ifPresent(id -> store.put(folder + date, id));
      }
    }
    store.put(SITES + address, series.name());
  }

  /** Leaves out the games that are daily trails only of other series in the same storage. */
  public List<Shelf.Entry> withoutOtherSeries(List<Shelf.Entry> games) {
    Set<String> foreign = new HashSet<>();
    for (String key : store.under("")) {
      if ((key.startsWith(STANDARD) || key.startsWith(OTHERS)) && !key.startsWith(folder)) {
        store.get(key).ifPresent(foreign::add);
      }
    }
    List<Shelf.Entry> own = new ArrayList<>(games);
    own.removeIf(game -> foreign.contains(game.id()) && linkTo(game.id()).daily().isEmpty());
    return own;
  }

  /** The link to a puzzle's date if it is a daily trail, and otherwise to its id. */
  public Link linkTo(String id) {
    for (String date : store.under(folder)) {
      if (store.get(folder + date).orElse("").equals(id)) {
        return Daily.parse(date).map(Link::toDaily).orElse(Link.toPuzzle(id));
      }
    }
    return Link.toPuzzle(id);
  }

  public boolean isSolved(Daily daily) {
    return idOf(daily).filter(new Results(store)::isWon).isPresent();
  }

  /** Counts the solved days in a row up to today, or up to yesterday while today's is open. */
  public int streak(Daily today) {
    int streak = 0;
    for (Daily day = isSolved(today) ? today : today.dayBefore();
        isSolved(day);
        day = day.dayBefore()) {
      streak++;
    }
    return streak;
  }
}
