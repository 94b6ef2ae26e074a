package dev.gridpuzzle.web.dom;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.browser.Window;

/**
 * The game's listeners on the window, and its timer. They would keep a removed element in memory,
 * so they can be taken off and put back.
 */
public final class WindowEvents {
  private static final int TICK_MILLIS = 250;

  private record Subscription(String type, Target.Listener listener) {}

  private final List<Subscription> subscriptions = new ArrayList<>();
  private final Runnable tick;
  private boolean connected;
  private int timer;

  public WindowEvents(Runnable tick) {
    this.tick = tick;
  }

  /** Takes effect at the next connection. It captures, so no listener of a host can get between. */
  public void on(String type, Target.Listener listener) {
    subscriptions.add(new Subscription(type, listener));
  }

  public boolean isConnected() {
    return connected;
  }

  public void connect(boolean wanted) {
    if (wanted == connected) {
      return;
    }
    connected = wanted;
    Target window = Browser.window();
    if (wanted) {
      subscriptions.forEach(each -> window.addEventListener(each.type(), each.listener(), true));
      timer = Window.setInterval(tick::run, TICK_MILLIS);
    } else {
      subscriptions.forEach(each -> window.removeEventListener(each.type(), each.listener(), true));
      Window.clearInterval(timer);
    }
  }
}
