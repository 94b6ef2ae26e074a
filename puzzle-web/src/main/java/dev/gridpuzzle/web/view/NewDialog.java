package dev.gridpuzzle.web.view;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.BoardKind;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Pick;
import dev.gridpuzzle.web.model.RuleLesson;
import dev.gridpuzzle.web.model.Texts;
import dev.gridpuzzle.web.store.Settings;
import java.util.List;
import java.util.Map;

/** The choice of a new puzzle: its game, rule, shape, size, level, notation and first cell. */
record NewDialog(App app) {
  private static final List<Difficulty> GRADES =
      List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD, Difficulty.EXPERT);

  void listen() {
    Dom.onClick(".new", this::open);
    Dom.onClick("#start", this::start);
    Dom.find("#variants").addEventListener("change", event -> drawShapes(changedRule()));
    Dom.find("#shapes").addEventListener("change", event -> drawSizes(pick()));
    Dom.find("#sizes").addEventListener("change", event -> drawLevels(value("level")));
    Dom.onClick("#start-chosen", this::revealStarts);
    Dom.find("#new").addEventListener("change", event -> showWhatApplies());
  }

  private void open() {
    String options = app.settings.trailOptions();
    Pick pick = Pick.of(TrailGenerator.parse(options));
    Element variants = Dom.emptied("#variants");
    for (Variant variant : Variant.values()) {
      Element face = face(radio(variants, "variant", variant.label(), "", pick.variant().label()));
      face.append(Icons.ofRule(variant));
      face.append(app.words.say(variant));
    }
    radio(Dom.emptied("#levels"), "level", Texts.option(options, "level"), "", "");
    radio(Dom.emptied("#starts"), "start", Texts.option(options, "start"), "", "");
    drawShapes(pick);
    Element grades = Dom.emptied("#grades");
    String lastGrade = app.settings.get(Settings.GRADE, "");
    for (Difficulty grade : GRADES) {
      radio(grades, "grade", grade.label(), grade.in(app.words.core()), lastGrade);
    }
    Dom.find(options.contains("start=") ? "#start-chosen" : "#start-anywhere").setChecked(true);
    Dom.find(app.settings.is(Settings.LETTERS) ? "#in-letters" : "#in-numbers").setChecked(true);
    app.withPlay(play -> Dom.find("#new-" + Games.kind(play.session()).label()).setChecked(true));
    showWhatApplies();
    Dom.openDialog("#new");
  }

  private Pick pick() {
    return new Pick(
            Variant.parse(value("variant")), value("shape"), Integer.parseInt(value("size")))
        .offered();
  }

  /** A 5x5 is a real puzzle only with a border, so without one the usual size is larger. */
  private Pick changedRule() {
    Pick pick = pick();
    int size = pick.variant() == Variant.EDGES ? 5 : Math.max(9, pick.size());
    return new Pick(pick.variant(), pick.shape(), size).offered();
  }

  private void drawShapes(Pick pick) {
    Element shapes = Dom.emptied("#shapes");
    for (String shape : pick.shapes()) {
      Element input = radio(shapes, "shape", shape, "", pick.shape());
      String name = app.words.say("shape." + shape);
      input.setAttribute("aria-label", name);
      input.setAttribute("title", name);
      if (pick.shapes().size() > 1) {
        face(input).append(Icons.ofShape(pick.variant(), shape));
      }
    }
    drawSizes(pick);
  }

  private void drawSizes(Pick pick) {
    Element sizes = Dom.emptied("#sizes");
    for (int size : pick.sizes()) {
      BoardKind kind = BoardKind.of(new Pick(pick.variant(), pick.shape(), size).generator());
      radio(sizes, "size", "" + size, kind.size(app.words), "" + pick.size());
    }
    drawLevels(value("level"));
  }

  private void drawLevels(String wanted) {
    Pick pick = pick();
    int top = pick.topLevel();
    int chosen = Math.min(top, Notation.NUMBERS.read(wanted).orElse(1));
    Element levels = Dom.emptied("#levels");
    for (int level = 1; level <= TrailGenerator.MAX_LEVEL; level++) {
      radio(levels, "level", "" + level, "" + level, "" + chosen)
          .toggleAttribute("disabled", level > top);
    }
    if (pick.isClassic()) {
      drawStarts(pick.size(), value("start"));
    }
  }

  private static Element face(Element input) {
    return requireNonNull(input.closest("label")).querySelector("span");
  }

  private void drawStarts(int size, String chosen) {
    Element starts = Dom.emptied("#starts");
    Dom.style(starts, "--across:" + size);
    for (int row = 1; row <= size; row++) {
      for (int column = 1; column <= size; column++) {
        Map<String, String> cell =
            Map.of("row", Integer.toString(row), "column", Integer.toString(column));
        radio(starts, "start", row + "," + column, "", chosen)
            .setAttribute("aria-label", app.words.core().format("cell", cell));
      }
    }
  }

  private void revealStarts() {
    showWhatApplies();
    Dom.find("#starts").scrollIntoView(false);
  }

  /** Adds a radio button. If none of a group has the chosen value, its first is checked. */
  private static Element radio(
      Element group, String name, String value, String text, String chosen) {
    Element label = Dom.add(group, "label", "");
    Element input = Dom.add(label, "input", "");
    input.setAttribute("type", "radio");
    input.setAttribute("name", name);
    input.setAttribute("value", value);
    input.setChecked(value.equals(chosen) || group.querySelectorAll("input").getLength() == 1);
    Dom.add(label, "span", text);
    return input;
  }

  private static String value(String name) {
    return Dom.find("#new [name=" + name + "]:checked").getValue();
  }

  private void showWhatApplies() {
    boolean trail = value("game").equals("trail");
    Pick pick = pick();
    Dom.write("#rule", RuleLesson.rule(pick.variant(), app.words));
    String shape = app.words.say("shape." + pick.shape());
    Dom.write("#shape-options legend", app.words.say("new.shape", "name", shape));
    Dom.show("#shape-options", pick.shapes().size() > 1);
    Dom.show("#start-options", pick.isClassic());
    Dom.show("#trail-options", trail);
    Dom.show("#sudoku-options", !trail);
    Dom.show("#notation", Notation.LETTERS.reaches(pick.generator().lastNumber()));
    Dom.show("#starts", Dom.find("#start-chosen").isChecked());
  }

  private void start() {
    if (value("game").equals("trail")) {
      boolean starts = pick().isClassic() && Dom.find("#start-chosen").isChecked();
      String start = starts ? " start=" + value("start") : "";
      String options = pick().generator().options() + " level=" + value("level") + start;
      app.settings.set(Settings.TRAIL, options);
      app.settings.turn(Settings.LETTERS, Dom.find("#in-letters").isChecked());
      app.opener.openNew(PuzzleKind.TRAIL, options);
    } else {
      app.settings.set(Settings.GRADE, value("grade"));
      Difficulty grade = Difficulty.parse(value("grade"));
      app.opener.openNew(
          PuzzleKind.SUDOKU, SudokuGenerator.standard().withDifficulty(grade).options());
    }
  }
}
