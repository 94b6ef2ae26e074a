package dev.gridpuzzle.web.view;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Background;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.dom.LocalStorage;
import dev.gridpuzzle.web.dom.Target;
import dev.gridpuzzle.web.jobs.Jobs;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.store.BestTimes;
import dev.gridpuzzle.web.store.Settings;
import dev.gridpuzzle.web.store.Shelf;
import dev.gridpuzzle.web.store.Store;
import dev.gridpuzzle.web.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;

/** Joins the parts of the page, and decides which puzzle is on the table. */
public final class App {
  private static final int TICK_MILLIS = 250;

  final Store store = new Store(new LocalStorage());
  final Shelf shelf = new Shelf(store);
  final Settings settings = new Settings(store);
  final BestTimes bestTimes = new BestTimes(store);
  final Handout handout = new Handout();
  Words words =
      Words.of(settings.get(Settings.LANGUAGE, handout.language() + " " + Browser.languages()));

  private final Background background;
  private @Nullable Play play;

  /** Counts requests for puzzles, so that a slow answer cannot replace a later choice. */
  private int requests;

  public App(Background background) {
    this.background = background;
  }

  public void start() {
    new BoardInput(this).listen();
    new KeyInput(this).listen();
    new Buttons(this).listen();
    new NewDialog(this).listen();
    new MenuDialog(this).listen();
    new OpenDialog(this).listen();
    new PrintDialog(this).listen();
    Target window = Browser.window();
    window.addEventListener("hashchange", event -> followAddress());
    window.addEventListener("storage", event -> withPlay(Play::catchUp));
    window.addEventListener("visibilitychange", event -> withPlay(Play::keepTime));
    window.addEventListener("pagehide", event -> withPlay(Play::keepTime));
    Window.setInterval(() -> withPlay(Play::tick), TICK_MILLIS);
    applySettings();
    followAddress();
    shelf.tidy();
  }

  void applySettings() {
    Element root = Dom.root();
    root.setAttribute("lang", words.core().tag());
    root.setAttribute("data-theme", settings.get(Settings.THEME, "auto"));
    Dom.show("#timer", !settings.is(Settings.HIDE_TIMER));
    for (Element element : Dom.all("[data-say]")) {
      element.setTextContent(words.say(requireNonNull(element.getAttribute("data-say"))));
    }
    for (Element element : Dom.all("[data-label]")) {
      element.setAttribute(
          "aria-label", words.say(requireNonNull(element.getAttribute("data-label"))));
    }
    withPlay(Play::drawAfresh);
  }

  void withPlay(Consumer<Play> action) {
    if (play != null) {
      action.accept(play);
    }
  }

  /** Lets the player do something at the table. */
  void act(Consumer<Table> action) {
    withPlay(now -> now.act(action));
  }

  void apply(UnaryOperator<Session<?, ?>> action) {
    act(table -> table.apply(action));
  }

  private void followAddress() {
    Link link = Link.ofFragment(Location.current().getHash());
    if (!link.text().isEmpty() && open(link)) {
      return;
    }
    if (play == null) {
      openFirst();
    } else {
      Browser.setFragment(play.link.text());
    }
  }

  private void openFirst() {
    if (!handout.links().isEmpty()) {
      open(handout.firstUnfinished(shelf));
      return;
    }
    for (Shelf.Entry entry : shelf.inProgress()) {
      Optional<Session<?, ?>> stored = shelf.load(entry.link());
      boolean skipped = entry.link().equals(Tutorial.LINK) && settings.is(Settings.TAUGHT);
      if (stored.isPresent() && !skipped) {
        begin(entry.link(), stored.get());
        return;
      }
    }
    open(settings.is(Settings.TAUGHT) ? Link.toDaily(Browser.today()) : Tutorial.LINK);
  }

  /** Resumes or begins a link's puzzle. For a bad link it says why, and returns false. */
  boolean open(Link link) {
    // The link may name the game in play, whose stored time must then be up to date.
    withPlay(Play::leave);
    Optional<Session<?, ?>> stored = shelf.load(link);
    if (stored.isPresent()) {
      begin(link, stored.get());
    } else if (link.daily().isPresent()) {
      Daily daily = link.daily().get();
      generate(Jobs.generate(true, daily.options(), daily.seed()), made -> beginNew(link, made));
    } else if (link.id().isPresent()) {
      try {
        beginOrResume(Games.parse(link.id().get()));
      } catch (IllegalArgumentException bad) {
        String cause =
            bad instanceof PuzzleFormatException fault ? fault.reason() : bad.getMessage();
        Notices.warn(words.say("link.bad", "cause", String.valueOf(cause)));
        return false;
      }
    } else {
      Notices.warn(words.say("link.unknown"));
      return false;
    }
    return true;
  }

  void openNew(PuzzleKind kind, String options) {
    generate(Jobs.generate(kind == PuzzleKind.TRAIL, options, drawSeed()), this::beginOrResume);
  }

  static long drawSeed() {
    return (long) (Math.random() * 1_000_000_000);
  }

  /** Opens the next of the set, or another puzzle like the last. */
  void openNext(Link link, Session<?, ?> last) {
    Optional<Link> inSet = handout.after(link, shelf);
    if (inSet.isPresent()) {
      open(inSet.get());
    } else {
      String usual = Games.isTrail(last) ? settings.trailOptions() : "";
      openNew(Games.kind(last), last.saved().options().orElse(usual));
    }
  }

  private void generate(String request, Consumer<Session<?, ?>> done) {
    int ticket = ++requests;
    Dom.closeDialogs();
    Notices.busy(words.say("tell.making"));
    ask(
        request,
        fields -> {
          if (ticket == requests) {
            done.accept(Games.parse(fields.get(0)));
          }
        });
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
            Notices.busy("");
            Notices.warn(words.say("tell.failed", "cause", fields.get(0)));
          }
        });
  }

  private void beginOrResume(Session<?, ?> fresh) {
    Link link = Link.toPuzzle(Games.id(fresh));
    shelf.load(link).ifPresentOrElse(stored -> begin(link, stored), () -> beginNew(link, fresh));
  }

  private void beginNew(Link link, Session<?, ?> fresh) {
    boolean letters =
        handout.links().contains(link) ? handout.inLetters() : settings.is(Settings.LETTERS);
    begin(link, Games.inLetters(fresh, letters && !link.equals(Tutorial.LINK)));
  }

  void begin(Link link, Session<?, ?> session) {
    requests++;
    withPlay(Play::leave);
    Dom.closeDialogs();
    Notices.busy("");
    if (!link.equals(Tutorial.LINK) && handout.links().isEmpty()) {
      settings.turn(Settings.TAUGHT, true);
    }
    Play begun = new Play(this, link, session);
    play = begun;
    Browser.setFragment(link.text());
    begun.begin();
  }
}
