package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.PackedTrail;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.List;

/** The rules, worded for the puzzles that they stand beside. They speak only of what is there. */
record RulesText(List<Item> items, List<Variant> variants, boolean mixedNotation, Style style) {
  static RulesText of(List<Item> items, Style style) {
    boolean mixed = Lists.any(items, item -> item.notation() != items.get(0).notation());
    return new RulesText(items, Item.variantsOf(items), mixed, style);
  }

  Notation notation() {
    return mixedNotation ? Notation.NUMBERS : items.get(0).notation();
  }

  /** Grids need names once they differ in which cells touch. A border speaks for itself. */
  boolean namesVariants() {
    return variants.size() > 1 && !Lists.all(variants, RulesText::hasDiagonals);
  }

  /** All the rules for a loose page: one paragraph, and one more for each variant that is named. */
  List<Block> brief(String lastSentence, Font font, double width) {
    String common =
        namesVariants()
            ? join(aim(), sentence("page.givens"), marks(), lastSentence, say("page.mixed"))
            : join(aim(), hasClues() ? clues() : sentence("page.givens"), marks(), lastSentence);
    List<Block> blocks = new ArrayList<>();
    blocks.add(Block.of("the rules", Paragraph.wrapped(common, font, width), 2));
    for (Variant variant : namesVariants() ? variants : List.<Variant>of()) {
      String own = join(touch(variant), variant == Variant.EDGES ? clues() : "");
      Paragraph named = Paragraph.led(style.say(variant) + ":", own, font, width);
      blocks.add(Block.of("the rules", named, 2));
    }
    return blocks;
  }

  /** What to write, and which cells touch, if that is the same for all. */
  String aim() {
    Item first = items.get(0);
    boolean oneSize = Lists.all(items, item -> item.lastNumber() == first.lastNumber());
    Phrase range = first.withRange(Phrase.of(oneSize ? "page.range" : "page.range.open"));
    boolean diagonals = !namesVariants() && hasDiagonals(first.variant());
    Phrase aim = Phrase.of(diagonals ? keyed("page.rules") : "page.aim").with("range", range);
    return join(
        style.say(aim, notation()), diagonals || namesVariants() ? "" : touch(first.variant()));
  }

  String touch(Variant variant) {
    return say("page.touch." + (hasDiagonals(variant) ? Variant.HIDOKU : variant).label());
  }

  private static boolean hasDiagonals(Variant variant) {
    return variant == Variant.EDGES || variant == Variant.HIDOKU;
  }

  boolean hasClues() {
    return variants.contains(Variant.EDGES);
  }

  String clues() {
    boolean oblong =
        Lists.any(
            items,
            item ->
                item.trail().hasClues()
                    && item.trail().grid().across() != item.trail().grid().down());
    return join(sentence("page.clues"), oblong ? say("page.corners") : "");
  }

  /** What the circles and the dark areas mean. */
  String marks() {
    return join(
        Lists.any(items, item -> needsCirclesExplained(item.trail())) ? say("page.ends") : "",
        Lists.any(items, item -> item.trail().enclosesHoles()) ? say("page.holes") : "");
  }

  /** A small square goes without the sentence, so that a page which fitted once still does. */
  private static boolean needsCirclesExplained(PackedTrail trail) {
    if (trail.hasClues()) {
      return false;
    }
    TrailPuzzle puzzle = trail.puzzle();
    return !puzzle.isSmallSquare() && (puzzle.isGiven(1) || puzzle.isGiven(puzzle.lastNumber()));
  }

  /** Says a sentence that has one key for numbers and one for letters. */
  String sentence(String key) {
    return say(keyed(key));
  }

  private String say(String key) {
    return style.say(Phrase.of(key), notation());
  }

  private String keyed(String key) {
    return key + (notation() == Notation.LETTERS ? ".letters" : ".numbers");
  }

  static String join(String... sentences) {
    return String.join(" ", Lists.filter(List.of(sentences), sentence -> !sentence.isEmpty()));
  }
}
