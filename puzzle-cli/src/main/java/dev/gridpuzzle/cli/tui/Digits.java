package dev.gridpuzzle.cli.tui;

import java.util.function.IntConsumer;

/** Gathers the digits of a number, until no further digit could follow or another key comes. */
final class Digits {
  private static final int NONE = 0;

  private final int lastNumber;
  private int typed = NONE;

  Digits(int lastNumber) {
    this.lastNumber = lastNumber;
  }

  boolean areWaiting() {
    return typed != NONE;
  }

  String text() {
    return typed + "_";
  }

  /** Enters a number if the input ends one, and tells whether that used up the input. */
  boolean take(Input input, IntConsumer enter) {
    char key = input.character();
    int before = typed;
    typed = NONE;
    if (key >= '0' && key <= '9') {
      int number = 10 * before + key - '0';
      if (10 * number <= lastNumber) {
        typed = number;
      } else {
        enter.accept(number);
      }
      return true;
    }
    boolean cancels = input == Input.Key.ESCAPE || input == Input.Key.ERASE;
    if (before != NONE && !cancels) {
      enter.accept(before);
    }
    return before != NONE && (cancels || input == Input.Key.ENTER || key == ' ');
  }
}
