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
import java.util.Optional;
import java.util.function.Consumer;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

/** One game on the page: after each action it is timed, stored, drawn and announced. */
final class Play {
  final Link link;
  private final App app;
  private final Stopwatch stopwatch = new Stopwatch();
  private Table table;
  private BoardView board;
  private PanelView panel;

  /** The stored value as this tab last saw it. */
  private String lastSeen = "";

  private boolean newBest;

  Play(App app, Link link, Session<?, ?> session) {
    this.app = app;
    this.link = link;
    this.table = new Table(session);
    this.board = new BoardView(session);
    this.panel = new PanelView(app, link, session);
    stopwatch.reset(session.saved().millisPlayed());
  }

  Table table() {
    return table;
  }

  BoardView board() {
    return board;
  }

  Session<?, ?> session() {
    return table.session();
  }

  void begin() {
    runClock();
    save();
    draw();
    Notices.announce(
        Dom.find("#name").getTextContent() + ", " + Dom.find("#details").getTextContent());
    if (Dom.exists("body[data-keys]")) {
      board.focus(table.cursor());
    }
    if (session().state() instanceof SudokuState state) {
      // The advisor works out its table on first use. Better now than within the first hint.
      Window.setTimeout(() -> SudokuAdvisor.chances(state), 200);
    }
  }

  void act(Consumer<Table> action) {
    catchUp();
    Session<?, ?> before = session();
    action.accept(table);
    Session<?, ?> after = session();
    if (!after.saved().equals(before.saved())) {
      runClock();
      save();
      newBest = before.ending().isEmpty() ? app.bestTimes.offer(session()) : newBest;
    }
    draw();
    if (!after.equals(before) || after.refusal().isPresent()) {
      String lesson = MessagesView.lesson(link, table, app.words);
      Notices.announce(
          Narration.of(before, after, app.words) + (lesson.isEmpty() ? "" : " " + lesson));
    }
    if (before.ending().isEmpty() && after.ending().isPresent()) {
      Dom.find("#result").focus();
    }
  }

  /** Takes over the moves that another tab has stored, so that neither tab overwrites the other. */
  void catchUp() {
    String stored = app.shelf.storedValue(link);
    if (stored.equals(lastSeen)) {
      return;
    }
    lastSeen = stored;
    Session<?, ?> theirs = app.shelf.load(link).orElse(null);
    if (theirs == null) {
      return;
    }
    stopwatch.reset(theirs.saved().millisPlayed());
    if (!Games.timed(theirs, 0).saved().equals(Games.timed(session(), 0).saved())) {
      Cell cursor = table.cursor();
      table = new Table(theirs);
      table.point(cursor);
      drawAfresh();
    }
    runClock();
  }

  /** Stops or starts the clock as the page leaves or returns, and stores the time. */
  void keepTime() {
    catchUp();
    runClock();
    if (session().ending().isEmpty() && !lastSeen.isEmpty()) {
      save();
    }
  }

  /** Stores the time, unless the game was just replaced or removed. */
  void leave() {
    if (app.shelf.storedValue(link).equals(lastSeen) && session().ending().isEmpty()) {
      save();
    }
  }

  void tick() {
    Dom.write("#timer", Captions.time(stopwatch.millis(now())));
  }

  private void runClock() {
    stopwatch.run(session().ending().isEmpty() && !Browser.isHidden(), now());
  }

  private static long now() {
    return (long) Performance.now();
  }

  /** The game as a file for the command line. */
  String text() {
    table.setTime(stopwatch.millis(now()));
    return session().saved().text();
  }

  private void save() {
    table.setTime(stopwatch.millis(now()));
    app.shelf.save(link, session(), System.currentTimeMillis());
    lastSeen = app.shelf.storedValue(link);
  }

  /** Draws everything again, as after a change of language or notation. */
  void drawAfresh() {
    board = new BoardView(session());
    panel = new PanelView(app, link, session());
    draw();
  }

  private void draw() {
    boolean teaching = Tutorial.isRunning(link, session()) && session().messages().isEmpty();
    board.draw(table, teaching ? Tutorial.step(session()).pointer() : Optional.empty(), app.words);
    ResultView.draw(app, link, session(), newBest);
    panel.draw(link, table);
    tick();
    Notices.ofStorage(app);
  }
}
