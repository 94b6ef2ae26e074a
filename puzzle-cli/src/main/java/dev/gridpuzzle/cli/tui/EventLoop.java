package dev.gridpuzzle.cli.tui;

import java.io.IOException;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;

/** Takes over a terminal, feeds its events to a screen, and gives it back however the game ends. */
final class EventLoop {
  /** Why the terminal was given back. */
  enum Exit {
    CLOSED,
    SUSPEND_KEY,
    SUSPEND_SIGNAL
  }

  private static final String MARK_PASTES = "\u001B[?2004h";
  private static final String STOP_MARKING_PASTES = "\u001B[?2004l";

  private final Terminal terminal;
  private final boolean colour;
  private volatile @Nullable Exit exit;
  private volatile boolean continued;

  EventLoop(Terminal terminal, boolean colour) {
    this.terminal = terminal;
    this.colour = colour;
  }

  Exit run(Screen screen, BooleanSupplier mustEnd) throws IOException {
    terminal.handle(Terminal.Signal.INT, signal -> exit = Exit.CLOSED);
    terminal.handle(Terminal.Signal.TSTP, signal -> exit = Exit.SUSPEND_SIGNAL);
    terminal.handle(Terminal.Signal.CONT, signal -> continued = true);
    Attributes normal = terminal.getAttributes();
    try {
      takeOver();
      return loop(screen, mustEnd);
    } finally {
      restore(normal);
    }
  }

  private void takeOver() {
    terminal.enterRawMode();
    // Ctrl-Z would leave the shell on our screen, so such keys come as plain input.
    Attributes raw = terminal.getAttributes();
    raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
    terminal.setAttributes(raw);
    terminal.puts(Capability.enter_ca_mode);
    terminal.puts(Capability.cursor_invisible);
    terminal.writer().write(MARK_PASTES);
    terminal.trackMouse(Terminal.MouseTracking.Normal);
  }

  private Exit loop(Screen screen, BooleanSupplier mustEnd) throws IOException {
    Display display = new Display(terminal, true);
    Keyboard keyboard = new Keyboard(terminal.reader());
    Size drawnFor = null;
    boolean changed = true;
    while (exit == null && !screen.isClosed() && !mustEnd.getAsBoolean()) {
      if (continued) {
        // The program was stopped without notice, and the shell has used the terminal since.
        continued = false;
        takeOver();
        drawnFor = null;
      }
      Size size = terminal.getSize();
      // A terminal that does not know its size says 0.
      size =
          size.getColumns() > 0 && size.getRows() > 0 ? size : Size.of(Canvas.WIDTH, Canvas.HEIGHT);
      if (!size.equals(drawnFor)) {
        display.resize(size);
        display.clear();
        drawnFor = size;
        changed = true;
      }
      if (changed) {
        Canvas canvas = Canvas.ofTerminal(size.getColumns(), size.getRows());
        screen.draw(canvas);
        display.update(canvas.lines(colour), 0);
      }
      Optional<Input> input = keyboard.poll();
      if (input.orElse(null) == Input.Key.SUSPEND) {
        return Exit.SUSPEND_KEY;
      }
      input.ifPresent(screen::handle);
      changed = screen.catchUp() || input.isPresent();
    }
    Exit signalled = exit;
    return signalled == null ? Exit.CLOSED : signalled;
  }

  private void restore(Attributes normal) {
    terminal.trackMouse(Terminal.MouseTracking.Off);
    terminal.writer().write(STOP_MARKING_PASTES);
    terminal.puts(Capability.exit_attribute_mode);
    terminal.puts(Capability.cursor_normal);
    terminal.puts(Capability.exit_ca_mode);
    terminal.flush();
    terminal.setAttributes(normal);
  }
}
