package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.cli.io.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One game after another, for as long as the player asks for the next puzzle. */
final class Series implements Screen {
  private GameScreen<?, ?> screen;

  Series(GameScreen<?, ?> first) {
    this.screen = first;
  }

  GameScreen<?, ?> current() {
    return screen;
  }

  @Override
  public void draw(Canvas canvas) {
    screen.draw(canvas);
  }

  @Override
  public void handle(Input input) {
    screen.handle(input);
    if (screen.wantsNextPuzzle()) {
      Optional<String> finished = screen.sitting.savedIn();
      screen = screen.nextPuzzle();
      Optional<String> next = screen.sitting.autosave().file();
      List<String> news = new ArrayList<>();
      finished.ifPresent(file -> news.add("The finished game stays in " + file + "."));
      next.ifPresent(file -> news.add("Your moves will be saved to " + file + "."));
      screen.say(news.stream().map(Streams::printable).toList());
    }
  }

  @Override
  public boolean isClosed() {
    return screen.isClosed();
  }
}
