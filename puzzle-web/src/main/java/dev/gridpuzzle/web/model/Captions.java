package dev.gridpuzzle.web.model;

import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.List;

/** Names games and their results. */
public final class Captions {
  private static final String SAW_SOLUTION = "web.saw-solution";

  private Captions() {}

  public static String name(Link link, Session<?, ?> session, Words words) {
    if (link.equals(Tutorial.LINK)) {
      return words.say("learn.title");
    }
    String game = Games.isTrail(session) ? "game.trail" : "game.sudoku";
    return words.say(link.daily().isPresent() ? "game.daily" : game);
  }

  /** Such as "5×5 · Level 3", with the date in place of the size for a daily trail. */
  public static String details(Link link, Session<?, ?> session, Words words) {
    List<String> parts = new ArrayList<>();
    parts.add(
        link.daily()
            .map(daily -> date(daily, words))
            .orElse(session.size() + "×" + session.size()));
    SavedGame<?, ?> saved = session.saved();
    if (saved.level().isPresent()) {
      parts.add(words.level(saved.level().getAsInt()));
    } else {
      saved.difficulty().ifPresent(grade -> parts.add(grade.in(words.core())));
    }
    return String.join(" · ", parts);
  }

  private static String date(Daily daily, Words words) {
    String weekday = words.nth("date.weekdays", daily.weekday());
    String month = words.nth("date.months", daily.month() - 1);
    return words.say(
        "date", "weekday", weekday, "day", daily.day(), "month", month, "year", daily.year());
  }

  /** Such as 4:07, or 1:04:07. */
  public static String time(long millis) {
    long seconds = millis / 1000;
    long minutes = seconds / 60;
    String front = minutes < 60 ? Long.toString(minutes) : minutes / 60 + twoDigits(minutes % 60);
    return front + twoDigits(seconds % 60);
  }

  private static String twoDigits(long count) {
    return (count < 10 ? ":0" : ":") + count;
  }

  /** Shows the solution, and notes in the game that it was seen. */
  public static <S extends GameState<S, M>, M extends Move> Session<S, M> showSolution(
      Session<S, M> session) {
    Session<S, M> showing = session.showSolution();
    return showing.isShowingSolution()
        ? showing.withSaved(showing.saved().withNote(SAW_SOLUTION, "yes"))
        : showing;
  }

  public static boolean isUnaided(SavedGame<?, ?> saved) {
    return saved.hintsUsed() == 0 && !saved.notes().containsKey(SAW_SOLUTION);
  }

  /** The help that the player had. */
  public static String help(SavedGame<?, ?> saved, Words words) {
    if (saved.notes().containsKey(SAW_SOLUTION)) {
      return words.say("result.saw-solution");
    }
    int hints = saved.hintsUsed();
    return words.say(hints == 0 ? "result.no-hints" : "result.hints", "count", hints);
  }

  /** A result to pass on. It tells nothing of the board. */
  public static String share(Link link, Session<?, ?> session, Words words) {
    SavedGame<?, ?> saved = session.saved();
    return name(link, session, words)
        + " · "
        + details(link, session, words)
        + "\n"
        + words.say("result.solved-in", "time", time(saved.millisPlayed()))
        + " · "
        + help(saved, words);
  }
}
