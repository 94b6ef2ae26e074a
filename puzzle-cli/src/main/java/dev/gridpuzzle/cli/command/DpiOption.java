package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.print.Printout;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The resolution of a PNG. */
final class DpiOption {
  private static final int LEAST_DPI = 10;
  private static final int MOST_DPI = 2400;

  @Option(
      names = "--dpi",
      paramLabel = "N",
      order = 31,
      description = "Pixels to the inch of png (default: " + Printout.STANDARD_DPI + ").")
  @Nullable Integer dpi;

  void check(Format format) {
    if (dpi != null) {
      refuseIf(format != Format.PNG, "--dpi needs --format png, not --format " + format + ".");
      refuseIf(
          dpi < LEAST_DPI || dpi > MOST_DPI,
          "--dpi is from " + LEAST_DPI + " to " + MOST_DPI + ", not " + dpi + ".");
    }
  }

  int value() {
    return dpi == null ? Printout.STANDARD_DPI : dpi;
  }
}
