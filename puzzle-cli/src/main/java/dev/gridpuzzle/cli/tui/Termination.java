package dev.gridpuzzle.cli.tui;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jline.utils.Signals;

/**
 * Delays SIGHUP and SIGTERM until the terminal has been given back. A shutdown hook cannot do that:
 * it would race with the next frame, and with the hook in which JLine closes the terminal.
 */
final class Termination implements AutoCloseable {
  private static final Map<String, Integer> EXIT_CODES = Map.of("HUP", 129, "TERM", 143);

  /** A terminal that takes no more output must not keep the program alive. */
  private static final long PATIENCE_SECONDS = 2;

  private final Map<String, Object> formerHandlers = new LinkedHashMap<>();
  private volatile int exitCode;

  Termination() {
    EXIT_CODES.forEach(
        (signal, code) -> formerHandlers.put(signal, Signals.register(signal, () -> begin(code))));
  }

  boolean isRequested() {
    return exitCode != 0;
  }

  private void begin(int code) {
    exitCode = code;
    CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS)
        .execute(() -> Runtime.getRuntime().halt(code));
  }

  /** Ends the program, if a signal asked for that. */
  @Override
  public void close() {
    formerHandlers.forEach(Signals::unregister);
    if (isRequested()) {
      Runtime.getRuntime().exit(exitCode);
    }
  }
}
