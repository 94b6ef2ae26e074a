package dev.gridpuzzle.web.model;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Names games and their results.
 *
 * @param dates writes a day as the browser does
 * @param levels gives a trail's level, or 0 if none is known
 */
public record Captions(
    Words words, Function<Daily, String> dates, Function<Session<?, ?>, Integer> levels) {
  public String name(Link link, Session<?, ?> session) {
    if (link.equals(Tutorial.LINK)) {
      return words.say("learn.title");
    }
    if (Games.isTrailWithoutBorder(session)) {
      return words.say(Games.variant(session));
    }
    String game = Games.isTrail(session) ? "game.trail" : "game.sudoku";
    return words.say(link.daily().isPresent() ? "game.daily" : game);
  }

  /** Such as "5×5 · Level 3", with the date in place of the size for a daily trail. */
  public String details(Link link, Session<?, ?> session) {
    List<String> parts = new ArrayList<>();
    Optional<Daily> daily = link.daily();
    String size =
        session.state() instanceof TrailState trail
            ? BoardKind.of(trail.puzzle()).size(words)
            : session.width() + "×" + session.height();
    parts.add(daily.map(dates).orElse(size));
    int level = levels.apply(session);
    if (level > 0) {
      parts.add(words.level(level));
    } else if (!Games.isTrail(session)) {
      Games.grade(session).ifPresent(grade -> parts.add(grade.in(words.core())));
    }
    if (Copies.isReplay(session)) {
      parts.add(words.say("game.replay"));
    }
    return String.join(" · ", parts);
  }

  /** The details under a title of someone's own, which does not tell the rule as the name does. */
  public String detailsWithRule(Link link, Session<?, ?> session) {
    boolean named = Games.isTrailWithoutBorder(session);
    return (named ? name(link, session) + " · " : "") + details(link, session);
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
