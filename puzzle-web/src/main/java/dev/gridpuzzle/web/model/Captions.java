package dev.gridpuzzle.web.model;

import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.List;

/** Names games and their results. */
public final class Captions {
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
    String size = session.size() + "×" + session.size();
    parts.add(link.daily().map(daily -> date(daily, words)).orElse(size));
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

  /** The text of a shared result. It gives nothing of the board away. */
  public static String share(Link link, Session<?, ?> session, Words words) {
    SavedGame<?, ?> saved = session.saved();
    String heading = name(link, session, words) + " · " + details(link, session, words);
    String solved = words.say("result.solved-in", "time", time(saved.millisPlayed()));
    return heading + "\n" + solved + " · " + Assistance.describe(saved, words);
  }
}
