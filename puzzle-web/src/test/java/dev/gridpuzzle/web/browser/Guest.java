package dev.gridpuzzle.web.browser;

import java.util.List;
import java.util.Map;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A host's page with elements in it, in any browser. */
record Guest(RemoteWebDriver driver, WebHost host) {
  /** The page's first script. It notes the elements' events, and all that goes wrong. */
  private static final String WATCH =
      """
      window.heard = [];
      window.errors = [];
      for (const type of ['ready', 'start', 'change', 'end', 'error']) {
        document.addEventListener('puzzle-' + type, event => heard.push({type, ...event.detail}));
      }
      addEventListener('error', event => errors.push(event.message));
      addEventListener('unhandledrejection', event => errors.push(String(event.reason)));
      addEventListener('securitypolicyviolation', event => errors.push(event.violatedDirective));
      """;

  private static final String TOOLS =
      """
      const all = () => [...document.querySelectorAll('grid-puzzle')], element = all()[0];
      const $ = (selector, which = 0) => all()[which].shadowRoot.querySelector(selector);
      const shown = (selector, which) => $(selector, which).getClientRects().length > 0;
      const pause = millis => new Promise(done => setTimeout(done, millis));
      const until = async test => {
        for (let tries = 0; !await test(); tries++) {
          if (tries == 1500) throw new Error('Never came: ' + test + ' ' + JSON.stringify([window.errors, window.heard]));
          await pause(10);
        }
      };
      const events = type => heard.filter(event => event.type == type);
      const followHints = which => { for (let i = 0; i < 999 && !shown('#result', which); i++) $('#hint', which).click(); };
      """;

  /** Opens a page with this body, and waits until each element is ready or has failed. */
  void visit(String body) {
    open(WebHost.SCRIPT + body);
    run("await until(() => heard.length >= all().length)");
  }

  void open(String body) {
    host.put("watch.js", WATCH);
    driver.get(
        host.put(
            "host.html",
            "<!doctype html><html lang=en><title>Host</title><script src=watch.js></script><body>"
                + body));
  }

  /** Runs the body of an async function, which can use the tools above. */
  Object run(String script, Object... arguments) {
    return driver.executeScript("return (async () => {" + TOOLS + script + "})()", arguments);
  }

  String text(String selector) {
    return (String) run("return $(arguments[0]).textContent.trim()", selector);
  }

  /** A part of the first element. */
  WebElement find(String selector) {
    return (WebElement) run("return $(arguments[0])", selector);
  }

  /** The events of a type so far, once those that were on their way have come. */
  @SuppressWarnings("unchecked") // Selenium gives each object as such a map.
  List<Map<String, Object>> heard(String type) {
    return (List<Map<String, Object>>) run("await pause(0); return events(arguments[0])", type);
  }
}
