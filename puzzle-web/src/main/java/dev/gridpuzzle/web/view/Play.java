package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuAdvisor;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.model.Captions;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.Narration;
import dev.gridpuzzle.web.model.Stopwatch;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.store.Shelf;
import dev.gridpuzzle.web.words.Words;
import java.util.function.Consumer;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** One game on the page: after each action it is timed, stored, drawn and announced. */
final class Play {
  final String id;
  final Coach coach;
  private final App app;
  private final Stopwatch stopwatch = new Stopwatch();
  private final Table table;
  private final Viewport viewport;
  private final boolean hadFocus = Dom.root().matches(":focus-within");
  private Link link;
  private BoardView board;
  private PanelView panel;

  /** The stored value as this tab last saw it. */
  private String lastSeen = "";

  private boolean newBest;

  /** The player has done something since the game was put on the table. */
  private boolean started;

  Play(App app, Session<?, ?> session) {
    this.app = app;
    this.id = Games.id(session);
    this.coach = new Coach(this, app.settings);
    this.table = new Table(session);
    this.link = app.dailies.linkTo(id);
    this.board = new BoardView(table, app.words);
    this.viewport = new Viewport(table.tiling(), BoardView.rim(session), this::draw);
    this.panel = new PanelView(app, link, session);
    stopwatch.reset(session.saved().millisPlayed());
  }

  Table table() {
    return table;
  }

  BoardView board() {
    return board;
  }

  Viewport viewport() {
    return viewport;
  }

  Session<?, ?> session() {
    return table.session();
  }

  Link link() {
    return link;
  }

  Words words() {
    return app.words.in(session().saved().notation());
  }

  void begin() {
    runClock();
    save();
    app.calendar.greet(this);
    viewport.fitWindow();
    Dom.root().toggleAttribute("data-started", false);
    // An element that the player is not using keeps quiet, and leaves the focus where it is.
    if (!Dom.isEmbedded() || hadFocus) {
      Notices.announce(PanelView.heading());
      if (KeyInput.isInUse() || Dom.isEmbedded()) {
        board.focus(table.cursor());
      }
    }
    if (session().state() instanceof SudokuState state) {
      // The advisor works out its table on first use. Better now than within the first hint.
      Window.setTimeout(() -> SudokuAdvisor.chances(state), 200);
    }
  }

  void act(Consumer<Table> action) {
    catchUp();
    if (!started && session().ending().isEmpty()) {
      started = true;
      runClock();
      Dom.root().toggleAttribute("data-started", true);
      app.events.started(this);
    }
    Session<?, ?> before = session();
    Cell cursor = table.cursor();
    action.accept(table);
    Session<?, ?> after = session();
    boolean ends = before.ending().isEmpty() && after.ending().isPresent();
    if (ends) {
      finish();
    } else if (!after.saved().equals(before.saved())) {
      runClock();
      app.events.changed(this, save());
    }
    if (!before.saved().history().canUndo() && after.saved().history().canUndo()) {
      coach.noteFirstMove();
    }
    draw();
    if (!table.finger().isDragging()) {
      new Follower(viewport).follow(before, cursor, table);
    }
    if (!after.equals(before) || after.refusal().isPresent()) {
      String lesson = coach.text();
      Notices.announce(
          Narration.of(before, after, words()) + (lesson.isEmpty() ? "" : " " + lesson));
    }
    if (ends) {
      ResultView.focus();
    }
  }

  private void finish() {
    boolean first = !app.results.isWon(id);
    runClock();
    String save = save();
    app.events.changed(this, save);
    app.events.ended(this, save);
    newBest =
        first && app.results.of(id).filter(won -> app.bestTimes.offer(session(), won)).isPresent();
    app.calendar.drawButton(this);
    // Firefox asks the player for this permission, so wait until there is a streak to lose.
    if (first && link.daily().isPresent() && !Dom.isEmbedded()) {
      Browser.keepStorage();
    }
  }

  /** Takes over the moves that another tab has stored, so that neither tab overwrites the other. */
  void catchUp() {
    String stored = app.shelf.storedValue(id);
    Session<?, ?> theirs = stored.equals(lastSeen) ? null : app.shelf.load(id).orElse(null);
    lastSeen = stored;
    if (theirs != null) {
      if (theirs.ending().isPresent()) {
        stopwatch.reset(theirs.saved().millisPlayed());
      }
      stopwatch.catchUp(theirs.saved().millisPlayed(), now());
      if (!Games.isSameButForTime(theirs, session())) {
        table.replace(theirs);
        drawAfresh();
      }
      runClock();
    }
  }

  /** Stops or starts the clock as the page leaves or returns, and stores the time. */
  void keepTime() {
    catchUp();
    runClock();
    leave();
  }

  /** Stores the time, unless the game was just replaced or removed. */
  void leave() {
    if (app.shelf.storedValue(id).equals(lastSeen) && session().ending().isEmpty()) {
      save();
    }
  }

  void fitWindow() {
    viewport.fitWindow();
    runClock();
  }

  void tick() {
    Dom.write("#timer", Captions.time(stopwatch.millis(now())));
  }

  private void runClock() {
    // A reader may never reach an element in an article, so its clock waits for the first action.
    boolean attended =
        !Dom.isEmbedded() || (started && app.windowEvents.isConnected() && viewport.isShown());
    stopwatch.run(session().ending().isEmpty() && attended && !Browser.isHidden(), now());
  }

  private static long now() {
    return (long) Performance.now();
  }

  /** The game as a file for the command line. */
  String text() {
    return recorded().saved().text();
  }

  private Session<?, ?> recorded() {
    // The solution may have been explained or printed outside the game.
    boolean seen = app.shelf.wasSolutionSeen(id) && !app.results.isWon(id);
    return table.record(stopwatch.millis(now()), seen);
  }

  /** Stores the game, and returns it as a saved game. */
  private String save() {
    app.shelf.save(recorded(), app.stamp());
    lastSeen = app.shelf.storedValue(id);
    return Shelf.textIn(lastSeen);
  }

  /** Draws everything again, as after a change of language or notation. */
  void drawAfresh() {
    link = app.dailies.linkTo(id);
    board = new BoardView(table, app.words);
    panel = new PanelView(app, link, session());
    app.calendar.drawButton(this);
    viewport.fitWindow();
  }

  void draw() {
    board.draw(table, coach.step().flatMap(Tutorial.Step::pointer), viewport.cell(), words());
    ResultView.draw(app, this, newBest);
    panel.draw(this);
    tick();
    Notices.ofStorage(app);
  }
}
