package dev.gridpuzzle.cli.tui;

/** Something that is drawn, and changed by input, until it closes. */
interface Screen {
  void draw(Canvas canvas);

  void handle(Input input);

  /** Takes up work that has ended meanwhile, and tells whether there was any. */
  default boolean catchUp() {
    return false;
  }

  boolean isClosed();
}
