package dev.gridpuzzle.web.model;

import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.words.Words;

/** The help that a player had: hints, or a look at the solution. */
public final class Assistance {
  private static final String SAW_SOLUTION = "web.saw-solution";

  private Assistance() {}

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

  /** Such as "no hints", "2 hints" or "solution seen". */
  public static String describe(SavedGame<?, ?> saved, Words words) {
    if (saved.notes().containsKey(SAW_SOLUTION)) {
      return words.say("result.saw-solution");
    }
    int hints = saved.hintsUsed();
    return words.say(hints == 0 ? "result.no-hints" : "result.hints", "count", hints);
  }
}
