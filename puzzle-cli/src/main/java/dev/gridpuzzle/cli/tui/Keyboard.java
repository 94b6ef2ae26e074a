package dev.gridpuzzle.cli.tui;

import java.io.IOException;
import java.util.Optional;
import org.jline.terminal.KeyEvent;
import org.jline.terminal.KeyParser;
import org.jline.terminal.MouseEvent;
import org.jline.terminal.Terminal;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/** Turns a terminal's bytes into input. */
final class Keyboard {
  /** How long before a resize is noticed. */
  private static final long POLL_MILLIS = 100;

  /** An escape that nothing follows this soon is the Esc key. */
  private static final long SEQUENCE_MILLIS = 50;

  private static final int ESCAPE = 27;
  private static final int LONGEST_SEQUENCE = 16;

  private final Terminal terminal;
  private final NonBlockingReader reader;

  Keyboard(Terminal terminal) {
    this.terminal = terminal;
    this.reader = terminal.reader();
  }

  /** Returns the next input, or empty if nothing that matters came soon. */
  Optional<Input> poll() throws IOException {
    int c = reader.read(POLL_MILLIS);
    return Optional.ofNullable(
        switch (c) {
          case NonBlockingReader.EOF, 3, 4 -> Input.Key.INTERRUPT;
          case '\r', '\n' -> Input.Key.ENTER;
          case '\b', 127 -> Input.Key.ERASE;
          case ESCAPE -> readSequence();
          default -> c < 0 || Character.isISOControl(c) ? null : new Input.Typed((char) c);
        });
  }

  private @Nullable Input readSequence() throws IOException {
    int introducer = reader.peek(SEQUENCE_MILLIS);
    if (introducer != '[' && introducer != 'O') {
      return Input.Key.ESCAPE;
    }
    reader.read();
    // Terminals send the same keys after either introducer, depending on their mode.
    StringBuilder sequence = new StringBuilder("\u001B[");
    for (int c = 0; c < '@' && sequence.length() < LONGEST_SEQUENCE; ) {
      c = reader.read(SEQUENCE_MILLIS);
      if (c < 0) {
        return null;
      }
      sequence.append((char) c);
      if (sequence.length() == 3 && (c == '<' || c == 'M')) {
        return mouse(terminal.readMouseEvent(sequence.toString()));
      }
    }
    return key(KeyParser.parse(sequence.toString()));
  }

  private static @Nullable Input mouse(MouseEvent event) {
    return switch (event.getButton()) {
      case WheelUp -> Input.Key.PAGE_UP;
      case WheelDown -> Input.Key.PAGE_DOWN;
      case Button1 ->
          event.getType() == MouseEvent.Type.Pressed
              ? new Input.Click(event.getX(), event.getY())
              : null;
      default -> null;
    };
  }

  private static @Nullable Input key(KeyEvent event) {
    if (event.getType() == KeyEvent.Type.Arrow) {
      return switch (event.getArrow()) {
        case Up -> Input.Key.UP;
        case Down -> Input.Key.DOWN;
        case Left -> Input.Key.LEFT;
        case Right -> Input.Key.RIGHT;
      };
    }
    if (event.getType() != KeyEvent.Type.Special) {
      return null;
    }
    return switch (event.getSpecial()) {
      case Delete -> Input.Key.ERASE;
      case PageUp -> Input.Key.PAGE_UP;
      case PageDown -> Input.Key.PAGE_DOWN;
      default -> null;
    };
  }
}
