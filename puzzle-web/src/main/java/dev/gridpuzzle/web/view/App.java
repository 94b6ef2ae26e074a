package dev.gridpuzzle.web.view;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Background;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.dom.Site;
import dev.gridpuzzle.web.dom.WindowEvents;
import dev.gridpuzzle.web.jobs.Jobs;
import dev.gridpuzzle.web.model.Captions;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Feature;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Series;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.store.BestTimes;
import dev.gridpuzzle.web.store.Dailies;
import dev.gridpuzzle.web.store.KeyValues;
import dev.gridpuzzle.web.store.Levels;
import dev.gridpuzzle.web.store.Memory;
import dev.gridpuzzle.web.store.Migration;
import dev.gridpuzzle.web.store.Results;
import dev.gridpuzzle.web.store.Settings;
import dev.gridpuzzle.web.store.Shelf;
import dev.gridpuzzle.web.store.Store;
import dev.gridpuzzle.web.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Joins the parts of the game, and holds the puzzle in play. */
final class App {
  private static final int LEVEL_MILLIS = 300;

  final Store store = new Store(new Memory());
  final Shelf shelf = new Shelf(store);
  final Results results = new Results(store);
  final Settings settings = new Settings(store);
  final BestTimes bestTimes = new BestTimes(store);
  final Levels levels = new Levels(store);
  final Waiting waiting = new Waiting();
  final Opener opener = new Opener(this);
  final Calendar calendar = new Calendar(this);
  final Question question = new Question();
  final WindowEvents windowEvents = new WindowEvents(this::tick);
  final Host host;
  final Site site;
  final Handout handout;
  final HostEvents events;
  final Series series;
  final Dailies dailies;
  Words words;

  private final Background background;

  /** The tags by which {@link #words} were chosen. */
  private String languages;

  private @Nullable Play play;
  private long lastStamp;

  App(Host host, Site site, Handout handout, Background background, HostEvents events) {
    this.host = host;
    this.site = site;
    this.handout = handout;
    this.background = background;
    this.events = events;
    this.series = site.getSeries().isEmpty() ? Series.STANDARD : Series.parse(site.getSeries());
    this.dailies = new Dailies(store, series);
    this.languages = host.languages(settings);
    this.words = Words.of(languages);
  }

  void listen() {
    new Slips(this).listen();
    new BoardInput(this).listen();
    new KeyInput(this).listen();
    new Buttons(this).listen();
    new Sharing(this).listen();
    new MenuDialog(this).listen();
    calendar.listen();
    question.listen();
    windowEvents.on("visibilitychange", event -> withPlay(Play::keepTime));
    windowEvents.on("pagehide", event -> withPlay(Play::keepTime));
    Dom.onResize(Dom.find("#window"), () -> withPlay(Play::fitWindow));
  }

  /** Keeps the games in a storage from now on. The one in play moves there. */
  void useStorage(KeyValues storage) {
    Optional<Session<?, ?>> game = play().map(now -> Games.parse(now.text()));
    Optional<Daily> day = play().flatMap(now -> now.link().daily());
    store.use(storage);
    Migration.run(store, shelf);
    if (!site.getAddress().isEmpty()) {
      dailies.settleAt(site.getAddress(), shelf);
    }
    day.ifPresent(known -> dailies.record(known, Games.id(game.orElseThrow())));
    game.ifPresent(moved -> show(shelf.merge(moved, stamp())));
    // Tidying may read every stored game, so it waits until the first board is shown.
    Window.setTimeout(shelf::tidy, 1000);
  }

  private void tick() {
    // A storage event would tell of another tab's moves, but not of another element's.
    withPlay(Play::catchUp);
    withPlay(Play::tick);
    waiting.tick();
    calendar.watchTheDate();
  }

  boolean wantsOtherLanguages() {
    return !host.languages(settings).equals(languages);
  }

  void changeSettings() {
    if (wantsOtherLanguages()) {
      languages = host.languages(settings);
      words = Words.of(languages);
    }
    applySettings();
  }

  private void applySettings() {
    Element root = Dom.root();
    root.setAttribute("lang", words.core().tag());
    root.setAttribute("data-theme", host.theme(settings));
    Dom.show("#timer", !settings.is(Settings.HIDE_TIMER));
    for (Element element : Dom.all("[data-say]")) {
      element.setTextContent(words.say(requireNonNull(element.getAttribute("data-say"))));
    }
    for (Element element : Dom.all("[data-label]")) {
      String label = words.say(requireNonNull(element.getAttribute("data-label")));
      element.setAttribute("aria-label", label);
      if (element.matches("button")) {
        element.setAttribute("title", label);
      }
    }
    withPlay(Play::drawAfresh);
  }

  /** Writes a day in the page's language, as the player's country does. */
  String format(Daily day, String options) {
    return Browser.format(day, words.locale(Browser.languages()), options);
  }

  Captions captions() {
    return new Captions(
        words,
        day -> format(day, "'weekday':'short','day':'numeric','month':'short','year':'numeric'"),
        session -> levels.of(session).orElse(0));
  }

  /** The time for a stored game. No two are equal, so the latest game is always known. */
  long stamp() {
    lastStamp = Math.max(lastStamp + 1, System.currentTimeMillis());
    return lastStamp;
  }

  Optional<Play> play() {
    return Optional.ofNullable(play);
  }

  void withPlay(Consumer<Play> action) {
    play().ifPresent(action);
  }

  /** Lets the player do something at the table. */
  void act(Consumer<Table> action) {
    withPlay(now -> now.act(action));
  }

  void apply(UnaryOperator<Session<?, ?>> action) {
    act(table -> table.apply(action));
  }

  /** Gives a hint or a check, unless the site has turned them off. */
  void help(UnaryOperator<Session<?, ?>> action) {
    if (host.allows(Feature.HINTS)) {
      apply(action);
    }
  }

  /** Takes the game off the table, and stops making one. */
  void clear() {
    opener.cancel();
    withPlay(Play::leave);
    withPlay(old -> old.viewport().close());
    play = null;
    events.cleared();
  }

  /** Puts a game on the table. The one before must have been left. */
  void show(Session<?, ?> session) {
    withPlay(old -> old.viewport().close());
    Play begun = new Play(this, session);
    play = begun;
    begun.begin();
    events.ready(begun);
    if (Games.isTrail(session) && levels.of(session).isEmpty()) {
      // Measuring is slow, so it waits until the board is on the screen.
      Window.setTimeout(() -> measureLevel(begun), LEVEL_MILLIS);
    }
  }

  private void measureLevel(Play game) {
    ask(
        Jobs.level(game.id),
        fields -> {
          levels.record(game.id, fields.get(0));
          withPlay(now -> PanelView.drawTitle(this, now.link(), now.session()));
        });
  }

  /** Stops the worker's jobs. Their answers never come. */
  void stopJobs() {
    background.cancel();
    waiting.end();
  }

  /** Tells the player and the site. */
  void fail(String message) {
    Notices.warn(message);
    events.failed(play(), null, message);
  }

  /** Hands a job to the worker, and tells the player if it fails. */
  void ask(String request, Consumer<List<String>> done) {
    background.ask(
        request,
        answer -> {
          List<String> fields = Jobs.fields(answer);
          if (fields.get(0).equals(Jobs.DONE)) {
            done.accept(fields.subList(1, fields.size()));
          } else {
            Dom.closeDialogs();
            waiting.end();
            fail(words.say("tell.failed", "cause", fields.get(0)));
          }
        });
  }
}
