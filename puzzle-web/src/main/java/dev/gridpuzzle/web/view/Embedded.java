package dev.gridpuzzle.web.view;

import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Background;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Controls;
import dev.gridpuzzle.web.dom.Detail;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.dom.LocalStorage;
import dev.gridpuzzle.web.dom.Site;
import dev.gridpuzzle.web.model.Attributes;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Feature;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.store.Memory;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The game inside a grid-puzzle element. It follows the element's attributes and its save. */
public final class Embedded implements Controls {
  private final ElementHost host;
  private final App app;
  private final Memory memory = new Memory();

  /** The attributes that were last followed. */
  private Attributes followed = Attributes.NONE;

  /** A message stands in place of the game. */
  private boolean stopped = true;

  /** Takes the element, and the one in its shadow root that holds the game's markup. */
  public Embedded(
      Element element, Element root, Site site, Background background, Detail.Sender sender) {
    Dom.confineTo(root);
    host = new ElementHost(element, site);
    app = new App(host, site, new Handout(), background, new HostEvents(sender));
    app.listen();
    new Manners(app).listen();
  }

  @Override
  public void update() {
    boolean connected = host.element().isConnected();
    if (connected != app.windowEvents.isConnected()) {
      app.windowEvents.connect(connected);
      app.withPlay(Play::keepTime);
    }
    Attributes wanted = host.attributes();
    if (connected && (!wanted.equals(followed) || app.wantsOtherLanguages())) {
      follow(wanted);
    }
  }

  private void follow(Attributes wanted) {
    Attributes before = followed;
    followed = wanted;
    Dom.closeDialogs();
    boolean stores = wanted.allows(Feature.STORAGE);
    if (before.equals(Attributes.NONE) || stores != before.allows(Feature.STORAGE)) {
      app.useStorage(stores ? new LocalStorage() : memory);
    }
    turnFeaturesOff();
    app.changeSettings();
    Optional<Attributes.Fault> fault = wanted.fault(app.words);
    if (fault.isPresent()) {
      refuse(fault.get());
    } else if (stopped || !wanted.puzzle().equals(before.puzzle())) {
      open();
    }
  }

  /** The style sheet hides the buttons of what this attribute lists. */
  private void turnFeaturesOff() {
    StringBuilder off = new StringBuilder(host.offersDailies() ? "" : "dailies");
    for (Feature feature : Feature.values()) {
      off.append(host.allows(feature) ? "" : " " + feature.attribute());
    }
    Dom.set(Dom.root(), "data-off", off);
  }

  private void open() {
    if (followed.puzzle().isEmpty()) {
      clear(app.words.say("element.no-puzzle"));
      return;
    }
    clear("");
    Optional<Daily> day =
        followed.followsTheDate() ? Optional.of(Browser.today()) : followed.date();
    if (day.isPresent()) {
      app.opener.open(Link.toDaily(day.get()));
    } else {
      try {
        app.opener.resume(Games.parseId(followed.puzzle()));
      } catch (PuzzleFormatException noId) {
        String message = app.words.say("element.bad-puzzle", "cause", app.words.say(noId));
        refuse(new Attributes.Fault(Attributes.PUZZLE, message));
      }
    }
  }

  private void refuse(Attributes.Fault fault) {
    clear(fault.message());
    app.events.failed(Optional.empty(), fault.attribute(), fault.message());
  }

  /** Ends what was shown. A message then stands alone, and without one the board is there. */
  private void clear(String message) {
    app.clear();
    Notices.warn("");
    stopped = !message.isEmpty();
    Dom.write("#fault", message);
    Dom.show("#fault", stopped);
    Dom.show("#app", !stopped);
  }

  @Override
  public @Nullable String save() {
    return app.play().map(Play::text).orElse(null);
  }

  @Override
  public void load(String save) {
    Session<?, ?> game = Games.tryToParse(save).orElse(null);
    if (game == null) {
      app.fail(app.words.say("element.bad-save"));
    } else if (followed.fault(app.words).isEmpty()) {
      // A daily trail may still be in the making.
      app.opener.whenOpen(() -> take(game));
    }
  }

  /** A late answer from a site's server, or yesterday's save, must not replace the puzzle. */
  private void take(Session<?, ?> game) {
    Play play = app.play().orElse(null);
    if (followed.puzzle().isEmpty()) {
      if (play == null) {
        clear("");
      }
    } else if (play == null || !play.id.equals(Games.id(game))) {
      app.fail(app.words.say("element.other-save"));
      return;
    }
    if (play == null || !Games.isSameButForTime(game, play.session())) {
      Notices.warn("");
      app.opener.adopt(game);
    }
  }
}
