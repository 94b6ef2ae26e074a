package dev.gridpuzzle.cli.tui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.jline.terminal.Size;
import org.jline.utils.ScreenTerminal;

/** Plays a screen on an emulated 80x24 terminal, through the real event loop. */
final class VirtualScreen {
  static final String UP = "\u001B[A";
  static final String DOWN = "\u001BOB";
  static final String RIGHT = "\u001B[C";
  static final String LEFT = "\u001B[D";
  static final String CTRL_Z = "\u001A";
  static final String CTRL_C = "\u0003";

  final ScreenTerminal.VirtualTerminal virtual;
  EventLoop.Exit exit;
  private String shown = "";
  private Runnable atFirstFrame = () -> {};

  VirtualScreen() throws IOException {
    virtual = ScreenTerminal.withTerminal("test", "xterm-256color", 80, 24);
  }

  static String click(int x, int y) {
    return "\u001B[<0;%s;%sM\u001B[<0;%1$s;%2$sm".formatted(x + 1, y + 1);
  }

  VirtualScreen resizedTo(int columns, int rows) {
    atFirstFrame =
        () -> {
          virtual.screen().setSize(Size.of(columns, rows));
          virtual.terminal().setSize(Size.of(columns, rows));
        };
    return this;
  }

  /** Types the keys and then Ctrl-C, and returns what the terminal showed last. */
  String play(Screen screen, String keys) throws IOException {
    exit =
        new EventLoop(virtual.terminal(), true)
            .run(
                new Screen() {
                  private boolean typed;

                  @Override
                  public void draw(Canvas canvas) {
                    screen.draw(canvas);
                    if (!typed) {
                      typed = true;
                      atFirstFrame.run();
                      type(keys + CTRL_C);
                    }
                  }

                  @Override
                  public void handle(Input input) {
                    shown = text();
                    screen.handle(input);
                  }

                  @Override
                  public boolean isClosed() {
                    return screen.isClosed();
                  }
                },
                () -> false);
    return shown;
  }

  private void type(String keys) {
    try {
      virtual.terminal().processInputBytes(keys.getBytes(UTF_8));
    } catch (IOException failed) {
      throw new UncheckedIOException(failed);
    }
  }

  String text() {
    return virtual
        .screen()
        .toString()
        .lines()
        .map(String::stripTrailing)
        .collect(joining("\n", "", "\n"));
  }
}
