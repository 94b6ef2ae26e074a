package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.words.Phrase;
import java.util.List;

/** The rules, worded for the puzzles that they stand beside. */
record RulesText(Item first, boolean oneSize, boolean clues, boolean mixedNotation) {
  static RulesText of(List<Item> items) {
    Item first = items.get(0);
    boolean oneSize = Lists.all(items, item -> item.size() == first.size());
    boolean mixed = Lists.any(items, item -> item.notation() != first.notation());
    return new RulesText(first, oneSize, Lists.any(items, Item::hasClues), mixed);
  }

  Notation notation() {
    return mixedNotation ? Notation.NUMBERS : first.notation();
  }

  /** Two sentences: the aim, and what the clues or the givens mean. */
  String brief(Style style) {
    return aim(style) + " " + sentence(clues ? "page.clues" : "page.givens", style);
  }

  String aim(Style style) {
    Phrase range = first.withRange(Phrase.of(oneSize ? "page.range" : "page.range.open"));
    return style.say(Phrase.of(keyed("page.rules")).with("range", range), notation());
  }

  /** Says a sentence that has one wording for numbers and one for letters. */
  String sentence(String key, Style style) {
    return style.say(keyed(key));
  }

  private String keyed(String key) {
    return key + (notation() == Notation.LETTERS ? ".letters" : ".numbers");
  }
}
