package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.dom.Detail;
import dev.gridpuzzle.web.model.Result;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells the site round the game what happens in it. docs/website.md lists the events. */
final class HostEvents {
  private final Detail.Sender sender;

  /** The puzzle that the site was last told of. */
  private String announced = "";

  HostEvents(Detail.Sender sender) {
    this.sender = sender;
  }

  /** A site may answer this event by setting a save, so the same puzzle is not announced again. */
  void ready(Play play) {
    if (!play.id.equals(announced)) {
      announced = play.id;
      Detail detail = about(play);
      detail.setResult(Result.of(play.session(), 0).map(Result::label).orElse(null));
      sender.send("puzzle-ready", detail);
    }
  }

  /** Notes that no puzzle is shown, so that the next one is announced. */
  void cleared() {
    announced = "";
  }

  void started(Play play) {
    sender.send("puzzle-start", about(play));
  }

  void changed(Play play, String save) {
    Detail detail = about(play);
    detail.setSave(save);
    sender.send("puzzle-change", detail);
  }

  void ended(Play play, String save) {
    Result result = Result.of(play.session(), 0).orElseThrow();
    Detail detail = about(play);
    detail.setResult(result.label());
    detail.setMillis((double) result.millis());
    detail.setHints(result.hints());
    detail.setSawSolution(result.sawSolution());
    detail.setReplay(result.replay());
    detail.setSave(save);
    sender.send("puzzle-end", detail);
  }

  void failed(Optional<Play> play, @Nullable String attribute, String message) {
    Detail detail = play.map(HostEvents::about).orElseGet(() -> Detail.empty());
    detail.setAttribute(attribute);
    detail.setMessage(message);
    sender.send("puzzle-error", detail);
  }

  private static Detail about(Play play) {
    Detail detail = Detail.empty();
    detail.setId(play.id);
    play.link().daily().ifPresent(day -> detail.setDate(day.date()));
    return detail;
  }
}
