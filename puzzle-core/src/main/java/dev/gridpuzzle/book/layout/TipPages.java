package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Message;
import dev.gridpuzzle.book.draw.PackedTrail;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.List;

/** A book's solving tips. Each is a piece of advice, a position, and the hint for that position. */
record TipPages(RulesText rules, BookFrame frame, Style style) {
  private static final int MOST_PAGES_FOR_A_VARIANT = 2;
  private static final double NARROWEST_COLUMN = 11;

  /** Leaves out what does not fit, and returns nothing if no tip does. */
  List<Block> blocks(List<Tip> tips) {
    List<Block> blocks = new ArrayList<>();
    for (Variant variant : rules.variants()) {
      List<Block> own = new ArrayList<>();
      if (blocks.isEmpty()) {
        own.add(frame.heading(style.say("book.tips")));
      }
      if (rules.variants().size() > 1) {
        own.add(frame.subheading(style.say(variant)));
      }
      int headings = own.size();
      for (Tip tip : Lists.filter(tips, tip -> tip.position().puzzle().variant() == variant)) {
        own.add(panel(tip));
        if (!fits(own, headings)) {
          own.remove(own.size() - 1);
        }
      }
      if (own.size() > headings) {
        blocks.addAll(own);
      }
    }
    return blocks;
  }

  private boolean fits(List<Block> blocks, int headings) {
    double page = frame.body().height();
    Block last = blocks.get(blocks.size() - 1);
    return Block.height(blocks.subList(0, headings)) + last.height() < page
        && Block.paginate(blocks, page, style).size() <= MOST_PAGES_FOR_A_VARIANT;
  }

  private Block panel(Tip tip) {
    Item item = Item.of(PackedTrail.of(tip.position().puzzle()), rules.notation(), "", null);
    TrailMove.Place move = tip.step().move();
    List<Message> hint = new ArrayList<>(tip.step().reasons());
    hint.add(Phrase.of("tip.shaded").withNumber("number", move.number()));
    return new Panels(frame.body().width(), NARROWEST_COLUMN, style)
        .of(
            item,
            tip.position().board(),
            List.of(move.cell()),
            say(Phrase.of("tip." + tip.name() + ".title")),
            say(Phrase.of("tip." + tip.name())),
            String.join(" ", Lists.map(hint, this::say)));
  }

  private String say(Message message) {
    return style.say(message, rules.notation());
  }
}
