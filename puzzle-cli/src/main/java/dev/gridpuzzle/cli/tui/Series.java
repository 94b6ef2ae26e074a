package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.cli.io.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** One game after another, for as long as the player asks for the next puzzle. */
final class Series implements Screen {
  private final Executor searcher;
  private GameScreen<?, ?> screen;
  private @Nullable CompletableFuture<Optional<GameScreen<?, ?>>> search;
  private int failedSearches;

  /** A large puzzle can take many seconds to make, so the searcher does that beside the screen. */
  Series(GameScreen<?, ?> first, Executor searcher) {
    this.screen = first;
    this.searcher = searcher;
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
    if (screen.wantsNextPuzzle() && search == null) {
      GameScreen<?, ?> finished = screen;
      int skipped = failedSearches;
      search = CompletableFuture.supplyAsync(() -> finished.nextPuzzle(skipped), searcher);
    }
    catchUp();
  }

  @Override
  public boolean catchUp() {
    if (search == null || !search.isDone() || isClosed()) {
      return false;
    }
    search.join().ifPresentOrElse(this::goOnTo, this::stay);
    search = null;
    return true;
  }

  private void goOnTo(GameScreen<?, ?> next) {
    List<String> news = new ArrayList<>();
    screen
        .sitting
        .savedIn()
        .ifPresent(file -> news.add("The finished game stays in " + file + "."));
    next.sitting
        .autosave()
        .file()
        .ifPresent(file -> news.add("Your moves will be saved to " + file + "."));
    next.say(news.stream().map(Streams::printable).toList());
    screen = next;
    failedSearches = 0;
  }

  private void stay() {
    failedSearches++;
    screen.stay("No puzzle of this kind was found. n tries another seed.");
  }

  @Override
  public boolean isClosed() {
    return screen.isClosed();
  }
}
