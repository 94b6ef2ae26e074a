package dev.gridpuzzle.book;

import dev.gridpuzzle.internal.Ascii;
import java.util.Locale;

/** Checks a book's International Standard Book Number. */
final class Isbn {
  private static final int DIGITS = 13;
  private static final String SEPARATORS = "- \u00a0‐‑‒–—−";

  private Isbn() {}

  /** Returns the number without any "ISBN" before it, with a hyphen wherever it was divided. */
  static String tidy(String typed) {
    String text = typed.toUpperCase(Locale.ROOT).replace("ISBN-13", "").replace("ISBN", "");
    StringBuilder tidy = new StringBuilder();
    boolean divided = false;
    for (char c : text.replace(':', ' ').toCharArray()) {
      if (SEPARATORS.indexOf(c) < 0) {
        tidy.append(divided && tidy.length() > 0 ? "-" : "").append(c);
      }
      divided = SEPARATORS.indexOf(c) >= 0;
    }
    check(tidy.toString().replace("-", ""));
    return tidy.toString();
  }

  private static void check(String digits) {
    if (digits.length() != DIGITS
        || Ascii.endOfDigits(digits, 0) != DIGITS
        || !(digits.startsWith("978") || digits.startsWith("979"))) {
      throw new IllegalArgumentException("An ISBN has 13 digits, and begins with 978 or 979");
    }
    if (digits.startsWith("9790")) {
      throw new IllegalArgumentException(
          "A number that begins with 979-0 is for music, and is no ISBN");
    }
    int sum = 0;
    for (int i = 0; i < DIGITS - 1; i++) {
      sum += (digits.charAt(i) - '0') * (i % 2 == 0 ? 1 : 3);
    }
    int checkDigit = (10 - sum % 10) % 10;
    if (digits.charAt(DIGITS - 1) - '0' != checkDigit) {
      throw new IllegalArgumentException(
          "A digit of the ISBN is mistyped: after those twelve, its check digit would be "
              + checkDigit);
    }
  }
}
