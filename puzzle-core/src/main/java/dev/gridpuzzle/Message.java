package dev.gridpuzzle;

/** Something to tell a player, which is not yet in any language. */
public interface Message {
  /**
   * {@return the message as plain text on one line}
   *
   * @param language the language
   * @param notation how to write the board's numbers
   */
  String in(Language language, Notation notation);

  /**
   * {@return the message as plain text on one line, with the board's numbers as digits}
   *
   * @param language the language
   */
  default String in(Language language) {
    return in(language, Notation.NUMBERS);
  }
}
