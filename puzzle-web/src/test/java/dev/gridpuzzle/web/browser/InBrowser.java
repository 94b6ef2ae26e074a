package dev.gridpuzzle.web.browser;

import dev.gridpuzzle.web.model.Tutorial;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a fresh profile in one browser, which the test classes share. */
abstract class InBrowser {
  static final String SMALL = Tutorial.LINK.text();
  static final String EASY_ID =
      "5x5mE:25_24_11_12_18_17_9_5a1c6_2e3_23e10_19e16_13e20_21_22_8_7_14_4_15";
  static final String EASY = "p1=" + EASY_ID;
  static final String DEAL = "p1=sudoku:334243241131132422324224";

  static Tab tab;

  @BeforeAll
  static void startBrowser() {
    if (tab == null) {
      tab = new Tab();
      Runtime.getRuntime().addShutdownHook(new Thread(tab::close));
    }
  }

  @BeforeEach
  void forget() {
    tab.reset();
  }

  @AfterEach
  void noScriptFailed() {
    tab.checkErrors();
  }

  static String cell(int row, int column) {
    return Tab.cell(row, column);
  }
}
