package dev.gridpuzzle.cli.tui;

import java.io.IOException;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;

/** Takes over a terminal, feeds its events to a screen, and gives it back however the game ends. */
final class EventLoop {
  private final Terminal terminal;
  private final boolean colour;
  private volatile boolean interrupted;
  private boolean restored;

  EventLoop(Terminal terminal, boolean colour) {
    this.terminal = terminal;
    this.colour = colour;
  }

  void run(Screen screen) throws IOException {
    terminal.handle(Terminal.Signal.INT, signal -> interrupted = true);
    Attributes normal = terminal.enterRawMode();
    Thread onKill = new Thread(() -> restore(normal));
    Runtime.getRuntime().addShutdownHook(onKill);
    try {
      // Ctrl-Z would leave the shell on our screen, so such keys come as plain input.
      Attributes raw = terminal.getAttributes();
      raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
      terminal.setAttributes(raw);
      terminal.puts(Capability.enter_ca_mode);
      terminal.puts(Capability.cursor_invisible);
      terminal.trackMouse(Terminal.MouseTracking.Normal);
      loop(screen);
    } finally {
      restore(normal);
      try {
        Runtime.getRuntime().removeShutdownHook(onKill);
      } catch (IllegalStateException shuttingDown) {
        // The hook is running, and finds nothing left to do.
      }
    }
  }

  private void loop(Screen screen) throws IOException {
    Display display = new Display(terminal, true);
    Keyboard keyboard = new Keyboard(terminal);
    Size drawnFor = null;
    boolean changed = true;
    while (!interrupted && !screen.isClosed()) {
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
        Canvas canvas = new Canvas(size.getColumns(), size.getRows());
        screen.draw(canvas);
        display.update(canvas.lines(colour), 0);
      }
      Optional<Input> input = keyboard.poll();
      changed = input.isPresent();
      input.ifPresent(screen::handle);
    }
  }

  private synchronized void restore(Attributes normal) {
    if (!restored) {
      restored = true;
      terminal.trackMouse(Terminal.MouseTracking.Off);
      terminal.puts(Capability.exit_attribute_mode);
      terminal.puts(Capability.cursor_normal);
      terminal.puts(Capability.exit_ca_mode);
      terminal.flush();
      terminal.setAttributes(normal);
    }
  }
}
