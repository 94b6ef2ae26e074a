package dev.gridpuzzle.cli.tui;

import org.jline.utils.AttributedStyle;

/** What a piece of the screen means. Without colour, brackets and attributes still tell it. */
enum Ink {
  PLAIN,
  FAINT,
  STRONG,
  OWN,
  LINE,
  OPEN,
  HINT,
  FAULT,
  ALERT;

  AttributedStyle style(boolean colour) {
    AttributedStyle plain = AttributedStyle.DEFAULT;
    return switch (this) {
      case PLAIN -> plain;
      case FAINT -> plain.faint();
      case STRONG -> plain.bold();
      case OWN -> colour ? plain.foreground(AttributedStyle.CYAN) : plain;
      case LINE -> colour ? shaded(AttributedStyle.WHITE, AttributedStyle.BLUE) : plain.underline();
      case OPEN ->
          colour ? shaded(AttributedStyle.BLACK, AttributedStyle.GREEN) : plain.bold().underline();
      case HINT ->
          colour ? shaded(AttributedStyle.BLACK, AttributedStyle.YELLOW) : plain.underline();
      case FAULT ->
          colour ? shaded(AttributedStyle.WHITE, AttributedStyle.RED).bold() : plain.bold();
      case ALERT -> colour ? plain.bold().foreground(AttributedStyle.RED) : plain.bold();
    };
  }

  private static AttributedStyle shaded(int text, int ground) {
    return AttributedStyle.DEFAULT.foreground(text).background(ground);
  }
}
