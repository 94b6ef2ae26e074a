package dev.gridpuzzle.web.view;

import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;

/** The pages that the browser prints in place of the screen. */
final class Paper {
  private Paper() {}

  static void put(Pages pages) {
    Element paper = Dom.emptied("#paper");
    for (int i = 0; i < pages.count(); i++) {
      paper.append(Dom.parseSvg(pages.page(i).svg()));
    }
    String size = pages.width() + "pt " + pages.height() + "pt";
    Browser.setRules("@page { size: " + size + "; margin: 0 }");
    Dom.root().toggleAttribute("data-paper", true);
  }

  static boolean isEmpty() {
    return !Dom.exists("#paper svg");
  }

  static void clear() {
    Dom.root().toggleAttribute("data-paper", false);
    Browser.setRules("");
    Dom.emptied("#paper");
  }
}
