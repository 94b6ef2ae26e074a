package dev.gridpuzzle.cli.tui;

import java.io.IOException;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/**
 * Turns a terminal's characters into input. An escape sequence is always read to its end, so that
 * no part of an unknown one is taken for a key.
 */
record Keyboard(NonBlockingReader reader) {
  /** How long before a resize or a signal is noticed. */
  private static final long POLL_MILLIS = 100;

  /** An escape that nothing follows this soon is the Esc key. */
  private static final long ESCAPE_MILLIS = 50;

  /** On a slow connection, an escape sequence or a paste may pause for this long. */
  private static final long SEQUENCE_MILLIS = 500;

  private static final long PASTE_MILLIS = 3000;

  private static final int CTRL_C = 3;
  private static final int CTRL_D = 4;
  private static final int BELL = 7;
  private static final int CTRL_Z = 26;
  private static final int ESCAPE = 27;
  private static final int DELETE = 127;
  private static final int MOST_KEPT = 4096;
  private static final String PASTE_START = "200~";
  private static final String PASTE_END = "\u001B[201~";

  /** Returns the next input, or empty if nothing that matters came soon. */
  Optional<Input> poll() throws IOException {
    int c = reader.read(POLL_MILLIS);
    return Optional.ofNullable(
        switch (c) {
          case NonBlockingReader.EOF, CTRL_C -> Input.Key.INTERRUPT;
          case CTRL_D -> Input.Key.QUIT;
          case CTRL_Z -> Input.Key.SUSPEND;
          case '\r', '\n' -> Input.Key.ENTER;
          case '\b', DELETE -> Input.Key.ERASE;
          case ESCAPE -> readSequence();
          default -> c < 0 || Character.isISOControl(c) ? null : new Input.Typed((char) c);
        });
  }

  private @Nullable Input readSequence() throws IOException {
    int introducer = reader.peek(ESCAPE_MILLIS);
    if (introducer < 0 || "[O]P_^\\".indexOf(introducer) < 0) {
      return Input.Key.ESCAPE;
    }
    reader.read();
    return switch (introducer) {
      case '[' -> readControlSequence();
      case 'O' -> KeyCodes.keypad(readThrough(Keyboard::isFinal));
      case '\\' -> null;
      default -> {
        // A report from the terminal. It ends with a bell, or with ESC \, which is read next.
        readThrough(c -> c == BELL);
        yield null;
      }
    };
  }

  private @Nullable Input readControlSequence() throws IOException {
    String sequence = readThrough(c -> isFinal(c) || c == '<');
    return switch (sequence) {
      case PASTE_START -> readPaste();
      case "<" -> KeyCodes.mouse(readThrough(c -> c == 'M' || c == 'm'));
      case "M" -> KeyCodes.oldMouse(readOne() + readOne() + readOne());
      case "[" -> {
        // F1 to F5 on the Linux console.
        readOne();
        yield null;
      }
      default -> KeyCodes.key(sequence);
    };
  }

  /** Rxvt ends its shifted keys with a dollar sign. */
  private static boolean isFinal(int c) {
    return c >= '@' || c == '$';
  }

  private String readOne() throws IOException {
    return readThrough(c -> true);
  }

  /** Stops early at a control character, which begins something else. */
  private String readThrough(IntPredicate isLast) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int c; (c = reader.peek(SEQUENCE_MILLIS)) >= ' ' || c == BELL; ) {
      reader.read();
      if (text.length() < MOST_KEPT) {
        text.append((char) c);
      }
      if (isLast.test(c)) {
        break;
      }
    }
    return text.toString();
  }

  private Input readPaste() throws IOException {
    StringBuilder text = new StringBuilder();
    long length = 0;
    int matched = 0;
    for (int c; matched < PASTE_END.length() && (c = reader.read(PASTE_MILLIS)) >= 0; length++) {
      matched = c == PASTE_END.charAt(matched) ? matched + 1 : c == ESCAPE ? 1 : 0;
      if (length < MOST_KEPT) {
        text.append((char) c);
      }
    }
    return new Input.Pasted(text.substring(0, (int) Math.min(MOST_KEPT, length - matched)));
  }
}
