package dev.gridpuzzle.web.view;

import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.web.jobs.Jobs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Generates trails for printing, one job for each, so that it can show progress and be stopped. */
final class NewSet {
  record Order(String options, long firstSeed, int count) {}

  private final App app;

  /** The latest set is kept, so that printing it again is immediate. */
  private final List<LabelledTrail> made = new ArrayList<>();

  private Order latest = new Order("", 0, 0);
  private boolean making;

  NewSet(App app) {
    this.app = app;
  }

  void cancel() {
    if (making) {
      app.stopJobs();
    }
    making = false;
  }

  /** Stops any earlier order. It tells the count made so far, and at last hands over the trails. */
  void make(Order order, Consumer<Integer> progress, Consumer<List<LabelledTrail>> done) {
    cancel();
    if (!order.options().equals(latest.options()) || order.firstSeed() != latest.firstSeed()) {
      made.clear();
    }
    latest = order;
    if (made.size() >= order.count()) {
      done.accept(made.subList(0, order.count()));
      return;
    }
    progress.accept(made.size());
    making = true;
    app.ask(
        Jobs.generate(PuzzleKind.TRAIL, order.options(), order.firstSeed() + made.size()),
        fields -> {
          making = false;
          made.add(labelled(SavedGame.parseAnyTrail(fields.get(0))));
          make(order, progress, done);
        });
  }

  /** With its seed and level on the paper, a set can be made again on any day. */
  private LabelledTrail labelled(SavedGame<TrailState, TrailMove> game) {
    String seed = Long.toString(game.seed().orElseThrow());
    var values = Map.of("seed", seed, "rank", Integer.toString(game.level().orElseThrow()));
    return LabelledTrail.of(
        game.history().start().puzzle(), app.words.core().format("label.seed-and-level", values));
  }
}
