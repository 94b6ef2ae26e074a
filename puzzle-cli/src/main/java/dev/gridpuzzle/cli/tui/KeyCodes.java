package dev.gridpuzzle.cli.tui;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decodes what follows the start of an escape sequence. Null means that the game ignores it. */
final class KeyCodes {
  private static final Pattern MOUSE_PRESS =
      Pattern.compile("([0-9]{1,3});([0-9]{1,5});([0-9]{1,5})M");
  private static final int SHIFT_ALT_CTRL = 4 | 8 | 16;
  private static final int LEFT_BUTTON = 0;
  private static final int WHEEL_UP = 64;
  private static final int WHEEL_DOWN = 65;

  private KeyCodes() {}

  /** After {@code ESC [}. A key means the same with Shift, Alt or Ctrl. */
  static @Nullable Input key(String sequence) {
    return switch (sequence.replaceFirst("^1?;[0-9]+|;[0-9]+", "")) {
      case "A" -> Input.Key.UP;
      case "B" -> Input.Key.DOWN;
      case "C" -> Input.Key.RIGHT;
      case "D" -> Input.Key.LEFT;
      case "3~" -> Input.Key.ERASE;
      case "5~" -> Input.Key.PAGE_UP;
      case "6~" -> Input.Key.PAGE_DOWN;
      default -> null;
    };
  }

  /** After {@code ESC O}, which the keypad and the arrows send in application mode. */
  static @Nullable Input keypad(String sequence) {
    char code = sequence.length() == 1 ? sequence.charAt(0) : 0;
    if (code >= 'j' && code <= 'y') {
      // These stand for * + , - . / and the digits, in the order of ASCII.
      return new Input.Typed((char) (code - 'p' + '0'));
    }
    return code == 'M' ? Input.Key.ENTER : key(sequence);
  }

  /** After {@code ESC [ <}: the button, column and row in digits. */
  static @Nullable Input mouse(String report) {
    Matcher press = MOUSE_PRESS.matcher(report);
    return press.matches()
        ? press(
            Integer.parseInt(press.group(1)),
            Integer.parseInt(press.group(2)),
            Integer.parseInt(press.group(3)))
        : null;
  }

  /** After {@code ESC [ M}: the button, column and row, each as one character from the space on. */
  static @Nullable Input oldMouse(String report) {
    return report.length() == 3
        ? press(report.charAt(0) - ' ', report.charAt(1) - ' ', report.charAt(2) - ' ')
        : null;
  }

  private static @Nullable Input press(int button, int column, int row) {
    return switch (button & ~SHIFT_ALT_CTRL) {
      case LEFT_BUTTON -> new Input.Click(column - 1, row - 1);
      case WHEEL_UP -> Input.Key.PAGE_UP;
      case WHEEL_DOWN -> Input.Key.PAGE_DOWN;
      default -> null;
    };
  }
}
