package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.book.draw.Figure;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailClue;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A book's rules, and a worked example whose steps are the hints that a player would get. */
record RulesPages(RulesText rules, Item example, BookFrame frame, Style style) {
  private static final int STEPS_SHOWN = 3;
  private static final double GAP = 14;

  /** The least width of text beside a picture, in multiples of the font size. */
  private static final double NARROWEST_COLUMN = 8;

  List<Block> blocks() {
    List<Block> blocks = new ArrayList<>(List.of(frame.heading(style.say("book.rules"))));
    blocks.add(text(rules.aim(style) + " " + rules.sentence("page.givens", style)));
    if (rules.clues()) {
      blocks.add(
          text(rules.sentence("page.clues", style) + " " + rules.sentence("book.no-clue", style)));
    }
    if (rules.mixedNotation()) {
      blocks.add(text(style.say("book.some-in-letters")));
    }
    blocks.add(text(style.say("book.one-solution")));
    blocks.add(new Block("a gap", 0, GAP, (page, box) -> {}).asHeading());
    blocks.add(frame.subheading(style.say("book.example")));
    addExample(blocks);
    return blocks;
  }

  private void addExample(List<Block> blocks) {
    TrailState state = TrailState.of(TrailPuzzle.of(example.picture()));
    Phrase start = example.withRange(Phrase.of("book.example.start"));
    addPanel(blocks, state.board(), List.of(), "", say(start));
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
      addPanel(blocks, state.board(), tinted, heading, text);
    }
    addPanel(blocks, example.answer(), List.of(), "", style.say("book.example.end"));
  }

  private String say(Message message) {
    return style.say(message, example.notation());
  }

  private Block text(String text) {
    return Block.of("the rules", Paragraph.wrapped(text, style.body(), frame.body().width()), 7);
  }

  /** Sets a picture with its words beside it, or above it where the page is narrow. */
  private void addPanel(
      List<Block> blocks, Board board, List<Cell> tinted, String title, String text) {
    double side = example.cellsAcross() * (style.largePrint() ? style.smallestCell() : 23);
    double width = frame.body().width();
    if (side > width) {
      throw style.noRoomFor("the worked example");
    }
    boolean beside = width - side - GAP >= NARROWEST_COLUMN * style.body().size();
    double indent = beside ? side + GAP : 0;
    Paragraph heading = Paragraph.wrapped(title, style.bold(10.5), width - indent);
    Paragraph words = Paragraph.wrapped(text, style.body(), width - indent);
    double textHeight = heading.height() + words.height();
    double drop = beside ? 0 : textHeight + 6;
    Figure figure = example.showing(board, style.regular(9.5).size(), tinted);
    Block.Content panel =
        (page, box) -> {
          heading.place(page, box.left() + indent, box.top(), Page.LEFT);
          words.place(page, box.left() + indent, box.top() + heading.height(), Page.LEFT);
          page.figure(figure, box.left(), box.top() + drop, side);
        };
    blocks.add(new Block("the worked example", Math.max(textHeight, drop + side), GAP, panel));
  }
}
