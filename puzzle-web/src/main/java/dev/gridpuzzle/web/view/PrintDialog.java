package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.jobs.Jobs;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.PrintOrder;
import dev.gridpuzzle.web.store.Settings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** Prints the trail in play, the page's set, or new worksheets, as the core lays them out. */
final class PrintDialog {
  /** Trails that were generated for printing, from the options and count in {@code askedFor}. */
  private record Worksheets(String askedFor, long firstSeed, List<String> ids) {}

  private static final int MOST_WORKSHEETS = 100;

  private final App app;
  private List<TrailPuzzle> inPlay = List.of();
  private boolean inLetters;

  /** The latest worksheets are kept, so that they can be printed again, with or without a key. */
  private @Nullable Worksheets latest;

  private boolean making;

  PrintDialog(App app) {
    this.app = app;
  }

  void listen() {
    Dom.onClick("#show-print", this::open);
    Dom.onClick("#print-now", this::print);
    Dom.find("#print-what").addEventListener("change", event -> chooseWhat());
    Dom.find("#print-size").addEventListener("change", event -> showWhatApplies());
    Browser.window().addEventListener("beforeprint", event -> followBrowsersPrint());
  }

  private void open() {
    app.withPlay(this::lookAt);
    latest = null;
    making = false;
    Dom.show("#print-this-choice", !inPlay.isEmpty());
    Dom.show("#print-set-choice", !set().isEmpty());
    Dom.find(inPlay.isEmpty() ? "#print-new" : "#print-this").setChecked(true);
    Dom.find("#print-paper").setValue(paper());
    if (Dom.find("#print-heading").getValue().isEmpty()) {
      Dom.find("#print-heading").setValue(app.handout.title().orElse(""));
    }
    chooseWhat();
    Dom.openDialog("#print");
  }

  private void lookAt(Play play) {
    Session<?, ?> session = play.session();
    inPlay = session.state() instanceof TrailState trail ? List.of(trail.puzzle()) : List.of();
    inLetters = session.saved().notation() == Notation.LETTERS;
  }

  private List<TrailPuzzle> set() {
    List<TrailPuzzle> trails = new ArrayList<>();
    for (Link link : app.handout.links()) {
      if (PuzzleReader.parse(link.id().orElseThrow()) instanceof Content.Trail trail) {
        trails.add(trail.puzzle());
      }
    }
    return trails;
  }

  private String paper() {
    String usual = PrintOrder.usualPaper(Browser.languages());
    String stored = app.settings.get(Settings.PAPER, usual);
    return List.of("a4", "a5", "letter", "legal").contains(stored) ? stored : usual;
  }

  private void chooseWhat() {
    Dom.find("#print-key").setChecked(!isChecked("this"));
    Dom.find("#print-letters").setChecked(isChecked("set") ? app.handout.inLetters() : inLetters);
    tell("");
    showWhatApplies();
  }

  private void showWhatApplies() {
    Dom.show("#print-new-options", isChecked("new"));
    int size = isChecked("new") ? Integer.parseInt(value("size")) : 0;
    for (TrailPuzzle puzzle :
        isChecked("this") ? inPlay : isChecked("set") ? set() : List.<TrailPuzzle>of()) {
      size = Math.max(size, puzzle.size());
    }
    Dom.show("#print-letters-row", Notation.LETTERS.reaches(size * size));
  }

  private void print() {
    app.settings.set(Settings.PAPER, value("paper"));
    if (isChecked("new")) {
      printWorksheets();
    } else {
      print(isChecked("set") ? set() : inPlay, "");
    }
  }

  private void printWorksheets() {
    int count = Notation.NUMBERS.read(value("count")).orElse(0);
    String options = "size=" + value("size") + " level=" + value("level");
    String askedFor = options + " " + count;
    if (count < 1 || count > MOST_WORKSHEETS) {
      tell(app.words.say("print.bad-count", "most", MOST_WORKSHEETS));
    } else if (latest != null && askedFor.equals(latest.askedFor())) {
      print(latest);
    } else if (!making) {
      making = true;
      tell(app.words.say("print.making"));
      long seed = App.drawSeed();
      app.ask(
          Jobs.generateSet(options, seed, count), ids -> take(new Worksheets(askedFor, seed, ids)));
    }
  }

  private void take(Worksheets made) {
    making = false;
    latest = made;
    if (Dom.exists("#print[open]") && isChecked("new")) {
      print(made);
    }
  }

  private void print(Worksheets worksheets) {
    List<TrailPuzzle> puzzles = new ArrayList<>();
    worksheets.ids().forEach(id -> puzzles.add(TrailFormat.parseId(id)));
    print(puzzles, " " + app.words.say("print.seed", "seed", worksheets.firstSeed()));
  }

  private void print(List<TrailPuzzle> puzzles, String remark) {
    PrintOrder order =
        new PrintOrder(
            value("heading"),
            value("paper"),
            isChecked("large"),
            isChecked("key"),
            isChecked("letters"));
    try {
      tell(app.words.say("print.ready", "count", putOnPaper(order, puzzles)) + remark);
      Window.current().print();
    } catch (IllegalArgumentException tooSmall) {
      tell(app.words.say("print.too-small"));
    }
  }

  /**
   * The browser's own command prints the trail in play. Pages from the dialog stay while it is
   * open, because a phone may print long after it was asked to.
   */
  private void followBrowsersPrint() {
    if (!Dom.exists("#print[open]") || !Dom.exists("#paper svg")) {
      app.withPlay(this::lookAt);
      clearPaper();
      if (!inPlay.isEmpty()) {
        String title = app.handout.title().orElse("");
        putOnPaper(new PrintOrder(title, paper(), false, false, inLetters), inPlay);
      }
    }
  }

  /** Returns the count of pages. */
  private int putOnPaper(PrintOrder order, List<TrailPuzzle> puzzles) {
    clearPaper();
    Pages pages = order.layOut(puzzles, app.words.core());
    Element paper = Dom.find("#paper");
    for (int i = 0; i < pages.count(); i++) {
      paper.append(Dom.parseSvg(pages.page(i).svg()));
    }
    String size = pages.width() + "pt " + pages.height() + "pt";
    Dom.write("#page-size", "@page { size: " + size + "; margin: 0 }");
    return pages.count();
  }

  private static void clearPaper() {
    Dom.write("#page-size", "");
    Dom.emptied("#paper");
  }

  private static void tell(String text) {
    Dom.write("#print-status", text);
  }

  private static boolean isChecked(String field) {
    return Dom.find("#print-" + field).isChecked();
  }

  private static String value(String field) {
    return Dom.find("#print-" + field).getValue();
  }
}
