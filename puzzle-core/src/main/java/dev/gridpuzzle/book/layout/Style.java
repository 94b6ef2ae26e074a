package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.List;

/** What all pages of a document share: their size in points, their language and their type. */
public record Style(
    double width, double height, Language language, boolean largePrint, Font.Widths widths) {

  private static final double LARGE_PRINT = 16;

  double smallestText() {
    return largePrint ? LARGE_PRINT : 0;
  }

  /** The smallest numbers of a puzzle. */
  Font smallestDigits() {
    return regular(7);
  }

  Font regular(double size) {
    return new Font(Math.max(size, smallestText()), false, widths);
  }

  Font bold(double size) {
    return regular(size).inBold();
  }

  Font body() {
    return regular(10.5);
  }

  /** The font of labels, page references, running heads and page numbers. */
  Font small() {
    return regular(9);
  }

  /** The least side of a cell that is written in, or holds a clue with its arrow. */
  double smallestCell() {
    return largePrint ? 32 : 15;
  }

  /** The least side of a cell that holds three of the smallest digits, with a circle round them. */
  double threeDigitCell() {
    return 2.22 * smallestDigits().size();
  }

  /** Unless a count is asked for, a page gets fewer puzzles rather than cells under this side. */
  double comfortableCell() {
    return largePrint ? 38 : 23;
  }

  String say(Message message, Notation notation) {
    return Prose.printable(message.in(language, notation));
  }

  String say(Message message) {
    return say(message, Notation.NUMBERS);
  }

  String say(String key) {
    return say(Phrase.of(key));
  }

  /** Such as "The page is too small for the rules. Choose larger paper." */
  IllegalArgumentException noRoomFor(String what, String... otherRemedies) {
    List<String> remedies = new ArrayList<>(List.of(otherRemedies));
    remedies.add("larger paper");
    String fault = "The page is too small for " + what + (largePrint ? " in large print" : "");
    return new IllegalArgumentException(fault + ". Choose " + Prose.or(remedies) + ".");
  }
}
