package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.jobs.Jobs;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.Pick;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.store.Settings;
import dev.gridpuzzle.web.store.Shelf;
import java.util.Optional;
import java.util.function.Consumer;
import org.teavm.jso.browser.Location;

/** Decides which puzzle is on the table. However it is reached, a puzzle has one game. */
final class Opener {
  private final App app;
  private Runnable onceMade = () -> {};

  Opener(App app) {
    this.app = app;
  }

  void followAddress() {
    Link link = Link.ofFragment(Location.current().getHash());
    if (link.text().isEmpty() || !open(link)) {
      app.play().ifPresentOrElse(play -> Browser.setFragment(play.link().text()), this::openFirst);
    }
  }

  private void openFirst() {
    if (!app.handout.ids().isEmpty()) {
      open(app.handout.toResume(app.shelf));
      return;
    }
    boolean taught = app.settings.is(Settings.TAUGHT);
    for (Shelf.Entry entry : app.dailies.withoutOtherSeries(app.shelf.inProgress())) {
      if (!(taught && entry.id().equals(Tutorial.ID)) && app.shelf.load(entry.id()).isPresent()) {
        open(entry.id());
        return;
      }
    }
    open(taught ? Link.toDaily(Browser.today()) : Tutorial.LINK);
  }

  void open(String id) {
    open(Link.toPuzzle(id));
  }

  /** Resumes or begins a link's puzzle. For a bad link it says why, and returns false. */
  boolean open(Link link) {
    if (link.daily().isPresent()) {
      openDaily(link.daily().get());
      return true;
    }
    Optional<String> fault =
        link.id().isPresent()
            ? openId(link.id().get()).map(cause -> app.words.say("link.bad", "cause", cause))
            : Optional.of(app.words.say("link.unknown"));
    fault.ifPresent(Notices::warn);
    return fault.isEmpty();
  }

  /** Opens an id's puzzle, or returns the reason why it cannot. */
  private Optional<String> openId(String id) {
    try {
      Content content = PuzzleReader.parseAnyEntry(id).content();
      Optional<Session<?, ?>> puzzle = Games.open(content);
      puzzle.ifPresent(this::resume);
      if (content instanceof Content.Illegal illegal) {
        return Optional.of(app.words.say(illegal.violations().get(0)));
      }
      return puzzle.isEmpty() ? Optional.of(app.words.say("link.unknown")) : Optional.empty();
    } catch (PuzzleFormatException unreadable) {
      return Optional.of(app.words.say(unreadable));
    }
  }

  private void openDaily(Daily daily) {
    app.dailies
        .idOf(daily)
        .flatMap(app.shelf::load)
        .filter(stored -> stored.saved().seed().isPresent())
        .ifPresentOrElse(
            this::resume,
            () ->
                generate(
                    Jobs.daily(app.series, daily),
                    made -> app.dailies.record(daily, Games.id(made))));
  }

  void openNew(PuzzleKind kind, String options) {
    generate(Jobs.generate(kind, options, drawSeed()), made -> {});
  }

  static long drawSeed() {
    return (long) (Math.random() * 1_000_000_000);
  }

  /** Opens the next of the set, or another puzzle like the last. */
  void openNext(Play play) {
    Session<?, ?> last = play.session();
    Optional<String> inSet = app.handout.after(play.id, app.shelf);
    String usual =
        Games.isTrail(last)
            ? play.link().daily().map(app.series::options).orElseGet(() -> optionsAfter(last))
            : Games.grade(last).map(grade -> "difficulty=" + grade.label()).orElse("");
    inSet.ifPresentOrElse(
        this::open, () -> openNew(Games.kind(last), last.saved().options().orElse(usual)));
  }

  /** A classic square that came by its id, such as the introduction, leads to the usual choice. */
  private String optionsAfter(Session<?, ?> trail) {
    TrailPuzzle puzzle = ((TrailState) trail.state()).puzzle();
    return puzzle.isSmallSquare() && puzzle.hasClues()
        ? app.settings.trailOptions()
        : Pick.optionsLike(puzzle, app.levels.of(trail).orElse(0));
  }

  private void generate(String request, Consumer<Session<?, ?>> beforeOpening) {
    cancel();
    onceMade = () -> {};
    Dom.closeDialogs();
    app.waiting.begin(app.words, app.play().isPresent());
    app.ask(
        request,
        fields -> {
          Session<?, ?> made = Games.parse(fields.get(0));
          beforeOpening.accept(made);
          app.waiting.end();
          resume(made);
          onceMade.run();
        });
  }

  /** Does something now or, if a puzzle is being made, once that is on the table. */
  void whenOpen(Runnable action) {
    if (app.waiting.isShown()) {
      onceMade = action;
    } else {
      action.run();
    }
  }

  /** Stops making a puzzle, and goes back to the game in play. */
  void cancel() {
    if (app.waiting.isShown()) {
      app.stopJobs();
    }
  }

  /** Goes on with a puzzle's stored game, or begins it. */
  void resume(Session<?, ?> puzzle) {
    // The puzzle may be the one in play, whose stored time must then be up to date.
    app.withPlay(Play::leave);
    String id = Games.id(puzzle);
    boolean letters =
        app.handout.ids().contains(id)
            ? app.handout.inLetters()
            : app.settings.is(Settings.LETTERS) && !id.equals(Tutorial.ID);
    letters |= puzzle.saved().notation() == Notation.LETTERS;
    // With 0 as its time, the puzzle loses any tie with the stored game.
    Session<?, ?> game = app.shelf.merge(puzzle, 0);
    begin(Games.isBegun(game) ? game : Games.inLetters(game, letters));
  }

  /** Plays a copy of a game in place of the stored one. */
  void adopt(Session<?, ?> copy) {
    app.withPlay(Play::leave);
    begin(app.shelf.adopt(copy, app.stamp()));
  }

  /** Plays a stored game again from its start. */
  void replay(String id) {
    app.withPlay(Play::leave);
    app.shelf.discard(id, app.stamp()).ifPresentOrElse(this::begin, () -> open(id));
  }

  private void begin(Session<?, ?> session) {
    Dom.closeDialogs();
    cancel();
    boolean ownChoice = app.handout.ids().isEmpty() && !Dom.isEmbedded();
    if (ownChoice && !Games.id(session).equals(Tutorial.ID)) {
      app.settings.turn(Settings.TAUGHT, true);
    }
    app.show(session);
    app.series.dayClaimedBy(session.saved()).ifPresent(app.calendar::learn);
  }
}
