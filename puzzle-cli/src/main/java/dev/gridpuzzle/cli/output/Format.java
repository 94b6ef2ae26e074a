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
  HTML;

  public boolean isPrinted() {
    return this == SVG || this == PDF;
  }

  /** The spelling on the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
