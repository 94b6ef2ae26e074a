package dev.gridpuzzle.cli.tui;

/** Something that is drawn, and changed by input, until it closes. */
interface Screen {
  void draw(Canvas canvas);

  void handle(Input input);

  boolean isClosed();
}
