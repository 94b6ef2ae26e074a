package dev.gridpuzzle.cli.console;

import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.io.WordWrap;
import dev.gridpuzzle.cli.play.Autosave;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import java.util.List;
import java.util.Locale;

/** What the two typed games share: the opening, saving, and the ways to stop. */
abstract class Dialogue {
  private static final String DASHES = "-".repeat(70);
  private static final int TERMINAL_WIDTH = 79;

  final Streams streams;
  final Prompter prompter;
  final Style style;
  final Autosave autosave;

  Dialogue(Streams streams, Autosave autosave) {
    this.streams = streams;
    this.prompter = new Prompter(streams);
    this.style = new Style(streams.terminals().styled());
    this.autosave = autosave;
  }

  abstract String rules();

  final void run(Runnable game) {
    streams.print(DASHES + "\n" + rules() + DASHES + "\n\n");
    try {
      game.run();
    } catch (Prompter.Stop stop) {
      streams.println(String.valueOf(stop.getMessage()));
    }
  }

  /** Wraps a message on a terminal. Redirected, it stays on one line, however long. */
  final void say(String message) {
    say("", message);
  }

  final void say(String indent, String message) {
    int width = streams.terminals().out() ? TERMINAL_WIDTH - indent.length() : Integer.MAX_VALUE;
    WordWrap.lines(message, width).forEach(line -> streams.println(indent + line));
  }

  /**
   * Turns a key of the full screen into its command. The keys that quit or show the solution are
   * left out, so that a slip costs nothing.
   */
  static String spelledOut(String word) {
    String lowerCase = word.toLowerCase(Locale.ROOT);
    return switch (lowerCase) {
      case "h" -> "hint";
      case "u" -> "undo";
      case "r" -> "redo";
      case "c" -> "check";
      case "?" -> "help";
      default -> lowerCase;
    };
  }

  static Prompter.Stop quit() {
    return new Prompter.Stop("Goodbye.");
  }

  final void save(String argument, SavedGame<?, ?> game) {
    String name = argument.replaceFirst("^\"(.*)\"$", "$1");
    if (name.isEmpty()) {
      streams.println("Name the file, as in: save game.txt");
    } else {
      say(autosave.switchTo(name, game));
    }
  }

  final void reportFailedSave() {
    autosave.takeProblem().ifPresent(problem -> streams.warn(problem + " The game goes on."));
  }

  final void sayHowToStartAnew() {
    say(
        "This game is over. To start a new one, "
            + (autosave.file().isPresent()
                ? "name another --save file or delete this one."
                : "leave out --board."));
  }

  /** Says only what the next stage of a hint adds. */
  final <S extends GameState<S, M>, M extends Move> void nudge(Sitting<S, M> sitting) {
    boolean first = sitting.session().stagesLeft().isEmpty();
    sitting.act(Session::nudge);
    List<String> messages = sitting.messages();
    say(messages.get(messages.size() - 1));
    if (first && sitting.session().stagesLeft().orElse(0) > 0) {
      say("Type nudge again for more.");
    }
  }
}
