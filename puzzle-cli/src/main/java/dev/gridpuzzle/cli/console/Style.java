package dev.gridpuzzle.cli.console;

/** Colours for a terminal. A sign or an underline always says the same without colour. */
record Style(boolean enabled) {
  String given(String text) {
    return wrap("1", text);
  }

  String own(String text) {
    return wrap("36", text);
  }

  String lastMove(String text) {
    return wrap("1;4;36", text);
  }

  String faint(String text) {
    return wrap("2", text);
  }

  private String wrap(String codes, String text) {
    return enabled ? "\u001B[" + codes + "m" + text + "\u001B[0m" : text;
  }
}
