package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.play.Look;
import org.jline.utils.AttributedStyle;

/** What a piece of the screen means. Without colour, brackets and attributes still tell it. */
enum Ink {
  PLAIN,
  FAINT,
  STRONG,
  OWN,
  STROKE,
  FLAG,
  LINE,
  OPEN,
  HINT,
  FAULT,
  ALERT;

  static Ink of(Look look) {
    return switch (look.highlight()) {
      case LINE -> LINE;
      case OPEN, TARGET -> OPEN;
      case EVIDENCE, RULED_OUT -> HINT;
      case FAULT -> FAULT;
      case NONE -> of(look.role());
    };
  }

  private static Ink of(Look.Role role) {
    return switch (role) {
      case EMPTY, BLANK, USED_CLUE -> FAINT;
      case CLUE -> PLAIN;
      case GIVEN -> STRONG;
      case PLACED, LAST_MOVE, SUPPOSED -> OWN;
    };
  }

  boolean isShaded() {
    return this == FLAG || this == LINE || this == OPEN || this == HINT || this == FAULT;
  }

  AttributedStyle style(boolean colour) {
    AttributedStyle plain = AttributedStyle.DEFAULT;
    return switch (this) {
      case PLAIN -> plain;
      case FAINT -> plain.faint();
      case STRONG -> plain.bold();
      case OWN -> colour ? plain.foreground(AttributedStyle.CYAN) : plain;
      case STROKE -> colour ? plain.bold().foreground(AttributedStyle.CYAN) : plain.bold();
      case FLAG ->
          colour ? shaded(AttributedStyle.WHITE, AttributedStyle.MAGENTA).bold() : plain.bold();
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
