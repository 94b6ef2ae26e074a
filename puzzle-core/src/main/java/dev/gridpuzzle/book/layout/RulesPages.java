package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailClue;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A book's rules, and for each variant an example whose steps are the hints that a player gets. */
record RulesPages(RulesText rules, BookFrame frame, Style style) {
  private static final int STEPS_SHOWN = 3;
  private static final double NARROWEST_COLUMN = 8;

  List<Block> blocks(List<Item> examples) {
    List<Block> blocks = new ArrayList<>(List.of(frame.heading(style.say("book.rules"))));
    blocks.add(text(rules.aim(), rules.sentence("page.givens"), rules.marks()));
    if (!isMixed() && examples.get(0).trail().hasClues()) {
      blocks.add(text(clues()));
    }
    if (rules.mixedNotation()) {
      blocks.add(text(style.say("book.some-in-letters")));
    }
    blocks.add(text(style.say("book.one-solution")));
    if (Lists.any(rules.items(), item -> item.halfStars() > 0)) {
      blocks.add(text(style.say("book.stars")));
    }
    if (rules.namesVariants()) {
      blocks.add(text(style.say("page.mixed")));
    }
    for (Item example : examples) {
      blocks.add(new Block("a gap", 0, Panels.GAP, (page, box) -> {}).asHeading());
      List<Block> panels = panels(example);
      if (isMixed()) {
        Block name = frame.subheading(style.say(example.variant()));
        Block rule =
            text(rules.touch(example.variant()), example.trail().hasClues() ? clues() : "");
        boolean shareAPage =
            Block.height(List.of(name, rule, panels.get(0))) < frame.body().height();
        blocks.addAll(List.of(name, shareAPage ? rule.asHeading() : rule));
      } else {
        blocks.add(frame.subheading(style.say("book.example")));
      }
      blocks.addAll(panels);
    }
    return blocks;
  }

  private boolean isMixed() {
    return rules.variants().size() > 1;
  }

  private String clues() {
    return RulesText.join(rules.clues(), rules.sentence("book.no-clue"));
  }

  private List<Block> panels(Item example) {
    List<Block> blocks = new ArrayList<>();
    Panels panels = new Panels(frame.body().width(), NARROWEST_COLUMN, style);
    TrailState state = TrailState.of(example.trail().puzzle());
    String key = example.variant() == Variant.HEX ? "page.example.hex" : "book.example.start";
    String title = isMixed() ? style.say("book.example") : "";
    blocks.add(
        panels.of(
            example, state.board(), List.of(), title, say(example.withRange(Phrase.of(key)))));
    List<TrailStep> steps = TrailSolver.explain(state);
    for (int i = 0; i < STEPS_SHOWN; i++) {
      TrailStep step = steps.get(i);
      state = state.play(step.move()).orElseThrow();
      String heading = say(Phrase.of("book.example.step").withCount("step", i + 1));
      Optional<TrailClue> clue = state.puzzle().clue(step.move().number());
      List<Cell> tinted = clue.map(TrailClue::line).orElse(List.of(step.move().cell()));
      String text = String.join(" ", Lists.map(step.reasons(), this::say));
      if (i == 0 && tinted.size() > 1) {
        text += " " + style.say("book.example.shaded");
      }
      blocks.add(panels.of(example, state.board(), tinted, heading, text));
    }
    blocks.add(panels.of(example, example.answer(), List.of(), "", style.say("book.example.end")));
    return blocks;
  }

  private String say(Message message) {
    return style.say(message, rules.notation());
  }

  private Block text(String... sentences) {
    String text = RulesText.join(sentences);
    return Block.of("the rules", Paragraph.wrapped(text, style.body(), frame.body().width()), 7);
  }
}
