package dev.gridpuzzle.web.model;

import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Ending;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.words.Words;
import java.util.List;
import java.util.Optional;

/**
 * How a game ended. It is kept apart from the game, which can be restarted or replaced.
 *
 * @param when the time at which it was stored, in Unix milliseconds
 * @param replay whether the player already knew the deal from an earlier try
 */
public record Result(
    long when, boolean won, long millis, int hints, boolean sawSolution, boolean replay) {

  /** Empty while the game goes on. */
  public static Optional<Result> of(Session<?, ?> session, long when) {
    SavedGame<?, ?> saved = session.saved();
    return session
        .ending()
        .map(
            ending ->
                new Result(
                    when,
                    ending == Ending.WON,
                    saved.millisPlayed(),
                    saved.hintsUsed(),
                    saved.sawSolution(),
                    Copies.isReplay(session)));
  }

  /** Reads what {@link #text} wrote; empty if it is damaged. */
  public static Optional<Result> parse(String text) {
    List<String> words = Texts.split(text, ' ');
    try {
      return words.size() < 4 || !List.of("won", "lost").contains(words.get(1))
          ? Optional.empty()
          : Optional.of(
              new Result(
                  Long.parseLong(words.get(0)),
                  words.get(1).equals("won"),
                  Long.parseLong(words.get(2)),
                  Integer.parseInt(words.get(3)),
                  words.contains("solution"),
                  words.contains("replay")));
    } catch (NumberFormatException damaged) {
      return Optional.empty();
    }
  }

  public String text() {
    String help = hints + (sawSolution ? " solution" : "") + (replay ? " replay" : "");
    return when + " " + label() + " " + millis + " " + help;
  }

  public String label() {
    return won ? "won" : "lost";
  }

  public boolean isUnaided() {
    return hints == 0 && !sawSolution && !replay;
  }

  /** Such as "no hints", "2 hints" or "solution seen". */
  public String help(Words words) {
    String key =
        sawSolution ? "result.saw-solution" : hints == 0 ? "result.no-hints" : "result.hints";
    return words.say(key, "count", hints) + (replay ? " · " + words.say("game.replay") : "");
  }
}
