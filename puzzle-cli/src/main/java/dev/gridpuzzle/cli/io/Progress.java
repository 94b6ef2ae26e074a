package dev.gridpuzzle.cli.io;

/** A line on a terminal that counts boards, once a command has run long enough to need one. */
public final class Progress implements AutoCloseable {
  private static final long INTERVAL_NANOS = 200_000_000;

  private final Streams streams;
  private final String verb;
  private final long total;
  private final boolean shown;
  private long done;
  private long lastShown = System.nanoTime();

  /**
   * @param total the count of boards, or 0 if it is not known
   * @param toFile whether results go elsewhere than standard output. Results that appear on the
   *     terminal show the progress themselves.
   */
  public Progress(Streams streams, String verb, long total, boolean toFile) {
    this.streams = streams;
    this.verb = verb;
    this.total = total;
    this.shown = streams.terminals().err() && (toFile || !streams.terminals().out());
  }

  public void step() {
    done++;
    if (shown && System.nanoTime() - lastShown > INTERVAL_NANOS) {
      lastShown = System.nanoTime();
      String share = total == 0 ? "" : " of " + total;
      String percent = total == 0 ? "" : " (" + (int) (100.0 * done / total) + "%)";
      streams.status(verb + " " + done + share + " boards" + percent);
    }
  }

  @Override
  public void close() {
    streams.status("");
  }
}
