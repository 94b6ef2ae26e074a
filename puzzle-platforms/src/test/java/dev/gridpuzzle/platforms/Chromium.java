package dev.gridpuzzle.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Starts the machine's own Chromium. Nothing is downloaded. */
public final class Chromium {
  private Chromium() {}

  /** Skips the caller's tests where there is no browser, unless one is required. */
  public static ChromeDriver start() {
    Optional<Path> browser = onPath("chromium", "chromium-browser", "google-chrome");
    Optional<Path> driver = onPath("chromedriver");
    if (browser.isEmpty() || driver.isEmpty()) {
      String reason = "chromium and chromedriver are not both on the PATH";
      assertThat(System.getProperty("browser")).as(reason).isNotEqualTo("required");
      System.out.println("Skipped the browser tests: " + reason + ".");
      Assumptions.abort(reason);
    }
    ChromeOptions options = new ChromeOptions().setBinary(browser.orElseThrow().toFile());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage");
    if (System.getProperty("user.name").equals("root")) {
      // Chromium's sandbox refuses to start as root.
      options.addArguments("--no-sandbox");
    }
    options.setScriptTimeout(Duration.ofMinutes(5));
    return new ChromeDriver(
        new ChromeDriverService.Builder()
            .usingDriverExecutable(driver.orElseThrow().toFile())
            .build(),
        options);
  }

  private static Optional<Path> onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
