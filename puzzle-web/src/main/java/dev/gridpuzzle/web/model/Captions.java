package dev.gridpuzzle.web.model;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Names games and their results.
 *
 * @param dates writes a day as the browser does
 */
public record Captions(Words words, Function<Daily, String> dates) {
  public String name(Link link, Session<?, ?> session) {
    if (link.equals(Tutorial.LINK)) {
      return words.say("learn.title");
    }
    String game = Games.isTrail(session) ? "game.trail" : "game.sudoku";
    return words.say(link.daily().isPresent() ? "game.daily" : game);
  }

  /** Such as "5×5 · Level 3", with the date in place of the size for a daily trail. */
  public String details(Link link, Session<?, ?> session) {
    List<String> parts = new ArrayList<>();
    Optional<Daily> daily = link.daily();
    parts.add(daily.map(dates).orElse(session.width() + "×" + session.width()));
    int level = daily.map(Daily::level).orElse(session.saved().level().orElse(0));
    if (level > 0) {
      parts.add(words.level(level));
    } else {
      Games.grade(session).ifPresent(grade -> parts.add(grade.in(words.core())));
    }
    if (Copies.isReplay(session)) {
      parts.add(words.say("game.replay"));
    }
    return String.join(" · ", parts);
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

  /** The text of a shared win, under the game's heading. It gives nothing of the board away. */
  public String share(String heading, Result win) {
    String solved = words.say("result.solved-in", "time", time(win.millis()));
    return heading + "\n" + solved + " · " + win.help(words);
  }
}
