package dev.gridpuzzle;

import dev.gridpuzzle.internal.Ascii;
import java.util.OptionalInt;

/** How the numbers of a board are written for a player. */
public enum Notation {
  /** Decimal numbers. */
  NUMBERS,
  /** A for 1 up to Y for 25, as in ABC Path. It suits trails of up to 25 cells. */
  LETTERS;

  private static final int LAST_LETTER = 25;

  /**
   * {@return whether a game can be written this way, without running out of letters}
   *
   * @param lastNumber the game's highest number
   */
  public boolean reaches(int lastNumber) {
    return this == NUMBERS || lastNumber <= LAST_LETTER;
  }

  /**
   * {@return a number's letter, if this is {@link #LETTERS} and it has one, or else its digits}
   *
   * @param number any number
   */
  public String write(int number) {
    return this == LETTERS && number >= 1 && number <= LAST_LETTER
        ? String.valueOf((char) ('A' + number - 1))
        : Integer.toString(number);
  }

  /**
   * {@return the number that a text stands for, or empty if there is none} A letter may be in upper
   * or lower case, and digits may have leading zeros.
   *
   * @param text one letter for {@link #LETTERS}, up to nine digits for {@link #NUMBERS}
   */
  public OptionalInt read(String text) {
    if (this == LETTERS) {
      boolean ascii = text.length() == 1 && text.charAt(0) <= 'z';
      int number = ascii ? Character.toUpperCase(text.charAt(0)) - 'A' + 1 : 0;
      return number >= 1 && number <= LAST_LETTER ? OptionalInt.of(number) : OptionalInt.empty();
    }
    boolean digits =
        !text.isEmpty() && text.length() <= 9 && Ascii.endOfDigits(text, 0) == text.length();
    return digits ? OptionalInt.of(Ascii.valueOf(text)) : OptionalInt.empty();
  }
}
