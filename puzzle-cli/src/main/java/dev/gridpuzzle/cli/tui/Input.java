package dev.gridpuzzle.cli.tui;

/** One thing that the player did. */
sealed interface Input {
  char NO_CHARACTER = 0;

  /** The character that was typed, or {@link #NO_CHARACTER} for any other input. */
  default char character() {
    return NO_CHARACTER;
  }

  record Typed(char character) implements Input {}

  record Click(int x, int y) implements Input {}

  /** Text that was pasted, and so holds no commands. */
  record Pasted(String text) implements Input {}

  enum Key implements Input {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    ENTER,
    ESCAPE,
    ERASE,
    PAGE_UP,
    PAGE_DOWN,
    QUIT,
    INTERRUPT,
    SUSPEND
  }
}
