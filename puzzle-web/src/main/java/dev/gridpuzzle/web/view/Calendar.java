package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.jobs.Jobs;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.store.Shelf;
import org.teavm.jso.browser.Window;

/** The daily trails: their calendar, the streak, and the offer of today's. */
final class Calendar {
  private final App app;
  private Daily today = Browser.today();
  private Daily month = today.firstOfMonth(0);

  /** The page has just opened or the date has changed, so the player may want today's trail. */
  private boolean arriving = true;

  Calendar(App app) {
    this.app = app;
  }

  void listen() {
    Dom.onClick(".calendar", this::open);
    Dom.onClick("#skip, .daily", () -> app.opener.open(Link.toDaily(Browser.today())));
    Dom.onClick("#offer .icon", () -> Notices.offer(false));
    Dom.onClick("#earlier", () -> draw(month.firstOfMonth(-1)));
    Dom.onClick("#later", () -> draw(month.firstOfMonth(1)));
    // Today's trail can wait until the first board is on the screen.
    Window.setTimeout(this::learnToday, 1000);
  }

  /**
   * Finds out a day's puzzle, so that it is known even if it was reached by its id or in a file.
   */
  void learn(Daily daily) {
    if (app.dailies.idOf(daily).isEmpty()) {
      app.ask(
          Jobs.daily(app.series, daily),
          fields -> {
            String id = Games.id(Games.parse(fields.get(0)));
            app.dailies.record(daily, id);
            app.play().filter(play -> play.id.equals(id)).ifPresent(Play::drawAfresh);
          });
    }
  }

  private void learnToday() {
    if (app.host.offersDailies() && !app.waiting.isShown()) {
      learn(today);
    }
  }

  void watchTheDate() {
    if (!Browser.today().equals(today)) {
      today = Browser.today();
      arriving = true;
      learnToday();
      app.withPlay(this::greet);
    }
  }

  /** Offers today's trail to a player who arrives at an older one, or at a finished game. */
  void greet(Play play) {
    boolean stale =
        play.link()
            .daily()
            .map(daily -> daily.isBefore(today))
            .orElse(play.session().ending().isPresent() && app.handout.ids().isEmpty());
    Notices.offer(arriving && stale && app.host.offersDailies() && !app.dailies.isSolved(today));
    arriving = false;
    drawButton(play);
  }

  void drawButton(Play play) {
    boolean waits = !app.dailies.isSolved(today) && !play.link().equals(Link.toDaily(today));
    Dom.find("header .calendar").toggleAttribute("data-waits", waits);
  }

  /** Without a streak it invites the player to today's trail, but only if there is a way there. */
  String streak() {
    int days = app.dailies.streak(today);
    if (days == 0 && !app.host.offersDailies()) {
      return "";
    }
    return app.words.say(days == 0 ? "calendar.no-streak" : "calendar.streak", "count", days);
  }

  private void open() {
    draw(app.play().flatMap(play -> play.link().daily()).orElse(today).firstOfMonth(0));
    Dom.openDialog("#calendar");
  }

  private void draw(Daily first) {
    month = today.isBefore(first) ? today.firstOfMonth(0) : first;
    Dom.write("#streak", streak());
    Dom.write("#month", app.format(month, "'month':'long','year':'numeric'"));
    Dom.set(Dom.find("#later"), "aria-disabled", today.isBefore(month.firstOfMonth(1)));
    Element days = Dom.emptied("#days");
    for (int weekday = 0; weekday < 7; weekday++) {
      // The year 2024 began on a Monday, as the week of levels does.
      String name = app.format(new Daily(2024, 1, 1 + weekday), "'weekday':'short'");
      Dom.add(days, "span", name).setAttribute("aria-hidden", "true");
    }
    for (int day = 1; day <= month.lastOfMonth().day(); day++) {
      drawDay(days, new Daily(month.year(), month.month(), day));
    }
  }

  private void drawDay(Element days, Daily daily) {
    Element button =
        Dom.addButton(days, "" + daily.day(), () -> app.opener.open(Link.toDaily(daily)));
    String standing = app.dailies.idOf(daily).map(app.shelf::standing).orElse(Shelf.NEW);
    Cards.mark(button, app.format(daily, "'dateStyle':'full'"), standing, app.words);
    Dom.style(button, "grid-column:" + (daily.weekday() + 1));
    button.setAttribute("aria-current", daily.equals(today) ? "date" : "false");
    button.toggleAttribute("disabled", today.isBefore(daily));
  }
}
