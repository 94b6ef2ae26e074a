package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Table;
import org.teavm.jso.browser.Window;

/** The numbers under the board that a player chooses from. */
interface Tray {
  void draw(Table table);

  /** Scrolls a button to the middle. Just before a frame, measuring costs no extra layout. */
  static void centre(Element tray, Element button) {
    Window.requestAnimationFrame(
        time -> {
          int margin = (tray.getClientWidth() - button.getClientWidth()) / 2;
          tray.setScrollLeft(button.getOffsetLeft() - margin);
        });
  }
}
