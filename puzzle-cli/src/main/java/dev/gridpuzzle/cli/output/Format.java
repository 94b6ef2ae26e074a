package dev.gridpuzzle.cli.output;

import java.util.Locale;

/** The formats that puzzles are written in. */
public enum Format {
  TEXT,
  LINE,
  JSON,
  ABC_PATH,
  SVG,
  PDF,
  PNG,
  HTML;

  public boolean isPrinted() {
    return this == SVG || this == PDF || this == PNG;
  }

  /** Tells whether it would only fill a terminal with noise. */
  public boolean needsFile() {
    return this == PDF || this == PNG || this == HTML;
  }

  /** The spelling on the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
