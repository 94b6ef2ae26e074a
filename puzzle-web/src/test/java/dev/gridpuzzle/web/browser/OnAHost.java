package dev.gridpuzzle.web.browser;

import org.junit.jupiter.api.AfterEach;

/** Gives each test a host of its own, and with it an empty storage. */
abstract class OnAHost extends InBrowser {
  final WebHost host = new WebHost();
  final Guest guest = new Guest(tab.driver, host);

  @AfterEach
  void stopHost() {
    host.close();
  }

  static String element(String puzzle, String attributes) {
    return "<grid-puzzle puzzle='" + puzzle + "' " + attributes + "></grid-puzzle>";
  }
}
