package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.BoardKind;
import dev.gridpuzzle.web.model.Pick;
import dev.gridpuzzle.web.model.PrintOrder;
import dev.gridpuzzle.web.store.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.teavm.jso.browser.Window;

/** Prints the trail in play, the page's set, or new worksheets, as the core lays them out. */
final class PrintDialog {
  private static final int MOST_WORKSHEETS = 100;

  private final App app;
  private final NewSet newSet;

  PrintDialog(App app) {
    this.app = app;
    this.newSet = new NewSet(app);
  }

  void listen() {
    Dom.onClick("#show-print", this::open);
    Dom.onClick("#print-now", this::print);
    Dom.onClick("#print-cancel", this::stop);
    Dom.onClick("#print-other", this::drawSeed);
    Dom.find("#print-what").addEventListener("change", event -> chooseWhat());
    Dom.find("#print-new-options").addEventListener("input", event -> stop());
    Dom.find("#print").addEventListener("change", event -> showWhatApplies());
    Dom.find("#print").addEventListener("close", event -> stop());
    Browser.window().addEventListener("beforeprint", event -> followBrowsersPrint());
    Browser.window().addEventListener("afterprint", event -> forgetPrinted());
  }

  private void open() {
    Dom.show("#print-this-choice", !inPlay().isEmpty());
    Dom.show("#print-set-choice", !set().isEmpty());
    Dom.find("#print-paper").setValue(paper());
    if (value("heading").isEmpty()) {
      Dom.find("#print-heading").setValue(app.handout.title().orElse(""));
    }
    offerLastPick();
    if (value("seed").isEmpty()) {
      drawSeed();
    }
    // A new set stays chosen with all its options, so that a key can be added to it.
    if (!isChecked("new")) {
      Dom.find(inPlay().isEmpty() ? "#print-new" : "#print-this").setChecked(true);
      chooseWhat();
    }
    Dom.openDialog("#print");
  }

  /** Beside the classic sizes, a new set can have the board that was last chosen to play. */
  private void offerLastPick() {
    Pick pick = Pick.of(TrailGenerator.parse(app.settings.trailOptions()));
    Element option = Dom.find("#print-picked");
    option.toggleAttribute("hidden", pick.isClassic());
    option.setValue(pick.generator().options());
    option.setTextContent(BoardKind.of(pick.generator()).name(app.words));
    offerLevels();
  }

  private void offerLevels() {
    int top = Pick.of(TrailGenerator.parse(value("size"))).topLevel();
    if (Integer.parseInt(value("level")) > top) {
      Dom.find("#print-level").setValue(Integer.toString(top));
    }
    for (Element level : Dom.all("#print-level option")) {
      level.toggleAttribute("disabled", Integer.parseInt(level.getValue()) > top);
    }
  }

  private void drawSeed() {
    stop();
    Dom.find("#print-seed").setValue(Long.toString(Opener.drawSeed()));
  }

  /** The trail in play, with the number or the date that it has on the screen. */
  private List<LabelledTrail> inPlay() {
    Play play = app.play().orElse(null);
    if (play == null || !(play.session().state() instanceof TrailState trail)) {
      return List.of();
    }
    String date = play.link().daily().map(app.captions().dates()).orElse("");
    int number = Math.max(1, app.handout.numberOf(play.id));
    return List.of(LabelledTrail.of(trail.puzzle(), date).withNumber(number));
  }

  private boolean isInLetters() {
    return app.play()
        .filter(play -> play.session().saved().notation() == Notation.LETTERS)
        .isPresent();
  }

  private List<LabelledTrail> set() {
    List<LabelledTrail> trails = new ArrayList<>();
    List<String> ids = app.handout.ids();
    for (int i = 0; i < ids.size(); i++) {
      if (PuzzleReader.parseAnyEntry(ids.get(i)).content() instanceof Content.Trail trail) {
        trails.add(LabelledTrail.of(trail.puzzle(), "").withNumber(i + 1));
      }
    }
    return trails;
  }

  private List<LabelledTrail> chosen() {
    return isChecked("this") ? inPlay() : isChecked("set") ? set() : List.of();
  }

  private String paper() {
    String usual = PrintOrder.usualPaper(Browser.languages());
    String stored = app.settings.get(Settings.PAPER, usual);
    return List.of("a4", "a5", "letter", "legal").contains(stored) ? stored : usual;
  }

  private void chooseWhat() {
    Dom.find("#print-key").setChecked(isChecked("new"));
    Dom.find("#print-letters")
        .setChecked(isChecked("set") ? app.handout.inLetters() : isInLetters());
    stop();
    showWhatApplies();
  }

  private void showWhatApplies() {
    // Pages that were laid out for other options must not be printed.
    Paper.clear();
    Dom.show("#print-new-options", isChecked("new"));
    offerLevels();
    int last = isChecked("new") ? TrailGenerator.parse(value("size")).lastNumber() : 0;
    List<LabelledTrail> trails = chosen();
    for (LabelledTrail trail : trails) {
      last = Math.max(last, trail.puzzle().lastNumber());
    }
    Dom.show("#print-letters-row", Notation.LETTERS.reaches(last));
    int deals = isChecked("set") ? app.handout.ids().size() - trails.size() : 0;
    String leftOut = deals == 0 ? "" : app.words.say("print.left-out", "count", deals) + " ";
    boolean reveals = isChecked("key") && !isChecked("new");
    Dom.write("#print-note", leftOut + (reveals ? app.words.say("print.reveals") : ""));
  }

  private void print() {
    app.settings.set(Settings.PAPER, value("paper"));
    int count = Notation.NUMBERS.read(value("count")).orElse(0);
    OptionalInt seed = Notation.NUMBERS.read(value("seed").trim());
    if (!isChecked("new")) {
      print(chosen());
    } else if (count < 1 || count > MOST_WORKSHEETS) {
      tell(app.words.say("print.bad-count", "most", MOST_WORKSHEETS), false);
    } else if (seed.isEmpty()) {
      tell(app.words.say("print.bad-seed"), false);
    } else {
      String options = value("size") + " level=" + value("level");
      newSet.make(
          new NewSet.Order(options, seed.getAsInt(), count),
          made -> tell(app.words.say("print.making", "number", made + 1, "count", count), true),
          this::print);
    }
  }

  private void print(List<LabelledTrail> trails) {
    PrintOrder order =
        new PrintOrder(
            value("heading"),
            value("paper"),
            isChecked("large"),
            isChecked("key"),
            isChecked("letters"));
    Paper.clear();
    try {
      Pages pages = order.layOut(trails, app.words.core());
      Paper.put(pages);
      tell(app.words.say("print.ready", "count", pages.count()), false);
    } catch (IllegalArgumentException tooSmall) {
      tell(app.words.say("print.too-small"), false);
      return;
    }
    if (order.key() && !isChecked("new")) {
      trails.forEach(trail -> app.shelf.noteSolutionSeen(TrailFormat.id(trail.puzzle())));
    }
    Window.current().print();
  }

  private void stop() {
    newSet.cancel();
    tell("", false);
  }

  /** The browser's own command prints the trail in play, unless the dialog's pages are waiting. */
  private void followBrowsersPrint() {
    if (!Dom.exists("#print[open]") || Paper.isEmpty()) {
      Paper.clear();
      if (!inPlay().isEmpty()) {
        String title = app.handout.title().orElse("");
        PrintOrder order = new PrintOrder(title, paper(), false, false, isInLetters());
        try {
          Paper.put(order.layOut(inPlay(), app.words.core()));
        } catch (IllegalArgumentException tooSmall) {
          Notices.warn(app.words.say("print.too-small"));
        }
      }
    }
  }

  /** A phone may print long after it says that it has, so there the pages stay with the dialog. */
  private static void forgetPrinted() {
    if (!Browser.matchesMedia("(pointer: coarse)")) {
      Paper.clear();
    }
  }

  private static void tell(String text, boolean making) {
    Dom.write("#print-status", text);
    Dom.show("#print-cancel", making);
  }

  private static boolean isChecked(String field) {
    return Dom.find("#print-" + field).isChecked();
  }

  private static String value(String field) {
    return Dom.find("#print-" + field).getValue();
  }
}
