package dev.gridpuzzle.cli.console;

import dev.gridpuzzle.play.Look;

/** Colours for a terminal. A sign or an underline always says the same without colour. */
record Style(boolean enabled) {
  private static final String BOLD = "1";
  private static final String FAINT = "2";
  private static final String CYAN = "36";
  private static final String BOLD_UNDERLINED_CYAN = "1;4;36";

  String of(Look.Role role, String text) {
    return switch (role) {
      case EMPTY, BLANK, CLUE -> text;
      case USED_CLUE -> faint(text);
      case GIVEN -> wrap(BOLD, text);
      case PLACED, SUPPOSED -> wrap(CYAN, text);
      case LAST_MOVE -> wrap(BOLD_UNDERLINED_CYAN, text);
    };
  }

  String faint(String text) {
    return wrap(FAINT, text);
  }

  private String wrap(String codes, String text) {
    return enabled ? "\u001B[" + codes + "m" + text + "\u001B[0m" : text;
  }
}
