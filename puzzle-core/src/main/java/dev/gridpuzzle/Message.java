package dev.gridpuzzle;

/** Something to tell a player, which is not yet in any language. */
public interface Message {
  /**
   * Puts it in words.
   *
   * @param language the language
   * @param notation how to write the board's numbers
   * @return plain text on one line
   */
  String in(Language language, Notation notation);

  /**
   * Puts it in words, with the board's numbers as digits.
   *
   * @param language the language
   * @return plain text on one line
   */
  default String in(Language language) {
    return in(language, Notation.NUMBERS);
  }
}
