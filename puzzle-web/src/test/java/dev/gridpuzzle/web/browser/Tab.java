package dev.gridpuzzle.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.platforms.Chromium;
import dev.gridpuzzle.web.file.PageFile;
import dev.gridpuzzle.web.model.SlipGuard;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** The built page in Chromium, as a player handles it. */
final class Tab implements AutoCloseable {
  static final Path BUILT = Path.of(System.getProperty("built", "target")).toAbsolutePath();

  final ChromeDriver driver = Chromium.start();
  final String address = write("game.html", PageFile.html(List.of(), null, null, false));

  private final String blank = write("blank.html", "<!doctype html>");

  static String write(String name, String html) {
    try {
      return Files.writeString(BUILT.resolve(name), html).toUri().toString();
    } catch (IOException failed) {
      throw new UncheckedIOException(failed);
    }
  }

  /** Forgets all that was stored, and becomes a phone in English. */
  void reset() {
    driver.get(blank);
    run("localStorage.clear()");
    resize(360, 640);
    prefer("light");
    speak("en-GB");
  }

  Map<String, Object> devTools(String command, Map<String, Object> parameters) {
    return driver.executeCdpCommand(command, parameters);
  }

  void resize(int width, int height) {
    devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  void prefer(String scheme) {
    devTools(
        "Emulation.setEmulatedMedia",
        Map.of(
            "features",
            List.of(
                Map.of("name", "prefers-color-scheme", "value", scheme),
                Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
  }

  void speak(String languages) {
    devTools(
        "Emulation.setUserAgentOverride",
        Map.of("userAgent", "Chromium", "acceptLanguage", languages));
  }

  /** Loads a page afresh, and fails on any error that its scripts later throw. */
  void load(String url) {
    checkErrors();
    if (!blank.equals(driver.getCurrentUrl())) {
      driver.get(blank);
    }
    driver.get(url);
    awaitBoard();
    run("window.errors = []; addEventListener('error', e => errors.push(e.message))");
  }

  void checkErrors() {
    assertThat((List<?>) run("return window.errors || []")).isEmpty();
  }

  void open(String link) {
    load(address + (link.isEmpty() ? "" : "#" + link));
  }

  void reload() {
    load(driver.getCurrentUrl());
  }

  /** Runs a script before those of each page that the action loads. */
  void withScriptFirst(String script, Runnable action) {
    Map<String, Object> added =
        devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    try {
      action.run();
    } finally {
      devTools("Page.removeScriptToEvaluateOnNewDocument", added);
    }
  }

  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  void awaitBoard() {
    await("#app:not([hidden]) [aria-busy=false] [role=gridcell]");
  }

  void await(String selector) {
    run(
        """
        const selector = arguments[0], deadline = Date.now() + 30000;
        return new Promise((found, failed) => (function look() {
          if (document.querySelector(selector)) found();
          else if (Date.now() > deadline) failed(new Error('Never came: ' + selector));
          else setTimeout(look, 5);
        })());
        """,
        selector);
  }

  void awaitText(String selector, String text) {
    for (int tries = 0; tries < 1000 && !text(selector).equals(text); tries++) {
      run("return new Promise(done => setTimeout(done, 20))");
    }
    assertThat(text(selector)).isEqualTo(text);
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  int count(String selector) {
    return ((Number) run("return document.querySelectorAll(arguments[0]).length", selector))
        .intValue();
  }

  String text(String selector) {
    return (String) run("return document.querySelector(arguments[0]).textContent.trim()", selector);
  }

  static String cell(int row, int column) {
    return "[data-row='" + row + "'][data-column='" + column + "']";
  }

  /** Clicks each with the mouse, and fails if something else covers it. */
  void click(String... selectors) {
    for (String selector : selectors) {
      WebElement target = find(selector);
      waitOutADoubleTap(selector);
      target.click();
    }
  }

  /** The page takes a quick second click in the same place for a slip. */
  private void waitOutADoubleTap(String selector) {
    run(
        """
        const target = document.querySelector(arguments[0]);
        target.scrollIntoView({block: target.closest('dialog') ? 'center' : 'nearest'});
        const box = target.getBoundingClientRect(), last = window.lastClick;
        window.onpointerup = event => window.lastClick = event;
        const near = last && Math.hypot(box.x + box.width / 2 - last.x, box.y + box.height / 2 - last.y) < 2 * arguments[1];
        return near && new Promise(done => setTimeout(done, last.timeStamp + arguments[2] - performance.now()));
        """,
        selector,
        SlipGuard.NEAR_PIXELS,
        SlipGuard.SOON_MILLIS + 20);
  }

  /** Taps twice, 90 ms apart by the events' own clock, however slow the machine is. */
  void doubleTap(String selector) {
    Map<String, Object> press = new HashMap<>(middle(selector));
    press.putAll(Map.of("button", "left", "clickCount", 1));
    double now = System.currentTimeMillis() / 1000.0;
    for (int i = 0; i < 4; i++) {
      press.put("type", i % 2 == 0 ? "mousePressed" : "mouseReleased");
      press.put("timestamp", now + 0.045 * i);
      devTools("Input.dispatchMouseEvent", press);
    }
  }

  /** Clicks each, and waits for the file that this saves. */
  Path download(Path file, String... selectors) throws Exception {
    devTools(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", file.getParent().toString()));
    click(selectors);
    for (int i = 0; i < 1000 && !(Files.exists(file) && Files.size(file) > 0); i++) {
      Thread.sleep(20);
    }
    return file;
  }

  void keys(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  private Map<String, Object> middle(String selector) {
    List<?> point =
        (List<?>)
            run(
                "const box = document.querySelector(arguments[0]).getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]",
                selector);
    return Map.of("x", point.get(0), "y", point.get(1));
  }

  /** Puts a finger on the first, moves it over the others, and lifts it. */
  void touch(String... selectors) {
    List<Map<String, Object>> points = Stream.of(selectors).map(this::middle).toList();
    for (int i = 0; i < selectors.length; i++) {
      fingers(i == 0 ? "touchStart" : "touchMove", List.of(points.get(i)));
    }
    if (selectors.length > 1) {
      rest();
    }
    lift();
  }

  /** Fingers that lift while they move begin a fling, and Chromium drops the tap that ends one. */
  void rest() {
    run("return new Promise(done => setTimeout(done, 150))");
  }

  void fingers(String event, List<Map<String, Object>> points) {
    devTools("Input.dispatchTouchEvent", Map.of("type", event, "touchPoints", points));
  }

  void lift() {
    fingers("touchEnd", List.of());
    run("return new Promise(done => requestAnimationFrame(() => setTimeout(done)))");
  }

  void assertAccessible() throws IOException {
    if (run("return !window.axe").equals(true)) {
      try (InputStream axe = Tab.class.getResourceAsStream("/axe.min.js")) {
        run(new String(axe.readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    Object violations =
        run(
            "return axe.run({resultTypes: ['violations']}).then(found => found.violations.map(rule => rule.id + ' ' + rule.nodes.map(node => node.target)))");
    assertThat((List<?>) violations).isEmpty();
  }

  void dragMouse(String... selectors) {
    Actions drag = new Actions(driver, Duration.ZERO).clickAndHold(find(selectors[0]));
    for (String selector : selectors) {
      drag.moveToElement(find(selector));
    }
    drag.release().perform();
  }

  /** Follows the hints until the game is over. */
  void finishByHints() {
    run(
        "for (let i = 0; i < 999 && document.querySelector('#result').hidden; i++) document.querySelector('#hint').click()");
  }

  void paste(String text) {
    submit(text);
    await("#open-status:empty + #found article");
  }

  void submit(String text) {
    click("#show-menu", "#show-open");
    run("document.querySelector('#pasted').value = arguments[0]", text);
    click("#read");
  }

  @Override
  public void close() {
    driver.quit();
  }
}
