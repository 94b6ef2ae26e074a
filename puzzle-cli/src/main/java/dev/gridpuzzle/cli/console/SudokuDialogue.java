package dev.gridpuzzle.cli.console;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.play.Ending;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuOffer;
import dev.gridpuzzle.sudoku.SudokuState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Micro Sudoku, typed. The prompts, the order of input and the closing lines are fixed. */
public final class SudokuDialogue extends Dialogue {
  private static final int PASS = -1;
  private static final Set<String> COMMANDS =
      Set.of("hint", "nudge", "save", "help", "quit", "back");

  /** A row as the full screen labels it, alone or joined to its column: r2 or r2c0. */
  private static final Pattern LABELLED_CELL = Pattern.compile("(?i)r([0-9]{1,9})(c[0-9]+|)");

  private final Sitting<SudokuState, SudokuMove> sitting;

  public SudokuDialogue(Streams streams, Sitting<SudokuState, SudokuMove> sitting) {
    super(streams, sitting.autosave());
    this.sitting = sitting;
  }

  @Override
  String rules() {
    return """
        Micro Sudoku: fill the 3x3 board with the numbers 1 to 4. A number may
        not sit directly beside or above the same number. Each round offers
        two numbers: place one of them, or pass. You have three passes, and
        the fourth loses. Rows and columns count from 0. Type help for more.
        """;
  }

  public void play() {
    run(this::playRounds);
  }

  private void playRounds() {
    boolean overAlready = sitting.isOver();
    while (!sitting.isOver()) {
      reportFailedSave();
      playRound();
      streams.println("");
    }
    reportFailedSave();
    SudokuState end = sitting.state();
    if (sitting.session().ending().orElseThrow() == Ending.DEAL_RAN_OUT) {
      streams.print(Ending.DEAL_RAN_OUT.in(Language.english()) + "\n\n");
    }
    streams.println(end.status() == Status.WON ? "You win!!" : "You lose!!");
    showBoard();
    if (streams.terminals().out()) {
      sitting.messages().forEach(this::say);
    }
    if (overAlready) {
      sayHowToStartAnew();
    }
  }

  private void playRound() {
    SudokuState state = sitting.state();
    SudokuOffer offer = state.offer().orElseThrow();
    streams.println("Round " + state.round());
    showBoard();
    if (streams.terminals().out()) {
      streams.println(style.faint("Passes left: " + state.passesLeft()));
    }
    streams.println("You got numbers " + offer.first() + ", " + offer.second());
    while (sitting.state().equals(state)) {
      ask("Choose number (-1 to pass): ", 1).ifPresent(answer -> choose(answer.get(0)));
    }
  }

  private void choose(int number) {
    if (number == PASS) {
      sitting.act(session -> session.play(new SudokuMove.Pass()));
      return;
    }
    if (!tries(session -> session.choose(number))) {
      prompter.dropLine();
      return;
    }
    while (true) {
      Optional<List<Integer>> position = ask("Enter row and column numbers: ", 2);
      if (position.isEmpty()) {
        return;
      }
      Cell cell = new Cell(position.get().get(0), position.get().get(1));
      if (tries(session -> session.place(number, cell))) {
        return;
      }
    }
  }

  /** Acts, or else says why not and returns false. */
  private boolean tries(UnaryOperator<Session<SudokuState, SudokuMove>> action) {
    boolean allowed = sitting.act(action);
    if (!allowed) {
      sitting.messages().forEach(streams::println);
    }
    return allowed;
  }

  /** Prompts until it has the numbers, or returns empty if the player goes back. */
  private Optional<List<Integer>> ask(String prompt, int count) {
    List<Integer> numbers = new ArrayList<>();
    prompter.ask(prompt);
    while (numbers.size() < count) {
      String word = prompter.nextWord();
      Matcher cell = LABELLED_CELL.matcher(word);
      if (count == 2 && numbers.isEmpty() && cell.matches()) {
        numbers.add(Integer.parseInt(cell.group(1)));
        word = cell.group(2);
        if (word.isEmpty()) {
          continue;
        }
      }
      OptionalInt number =
          Prompter.number(numbers.size() == 1 ? word.replaceFirst("^[cC](?=[0-9]+$)", "") : word);
      // Taken as a row, a lone -1 would leave a player waiting for an answer.
      boolean lateWishToPass =
          count == 2 && numbers.isEmpty() && word.equals("-1") && prompter.awaitsTyping();
      if (number.isPresent() && !lateWishToPass) {
        numbers.add(number.getAsInt());
        continue;
      }
      prompter.endAnswer();
      if (word.equalsIgnoreCase("back")) {
        return Optional.empty();
      }
      obey(word);
      numbers.clear();
      prompter.ask(prompt);
    }
    prompter.endAnswer();
    return Optional.of(numbers);
  }

  private void obey(String word) {
    switch (spelledOut(word)) {
      case "quit" -> throw quit();
      case "help" -> help();
      case "nudge" -> nudge(sitting);
      case "hint" -> {
        sitting.act(Session::hint);
        sitting.messages().forEach(this::say);
      }
      case "save" -> save(prompter.wordsUpTo(SudokuDialogue::isInput), sitting.game());
      case "-1" -> say("To pass, type back and then -1.");
      case "undo", "redo", "check" -> {
        say("Micro Sudoku has no " + spelledOut(word) + ": it would reveal the coming offers.");
        prompter.dropLine();
      }
      case "pass" -> {
        say("To pass, choose the number -1.");
        prompter.dropLine();
      }
      default -> {
        say(Prompter.quote(word) + " is not a number or a command. Type help to see them.");
        prompter.dropLine();
      }
    }
  }

  private static boolean isInput(String word) {
    return Prompter.number(word).isPresent() || COMMANDS.contains(word.toLowerCase(Locale.ROOT));
  }

  private void help() {
    streams.print(
        """
        Type an offered number and then its row and column, from 0 to 2.
          3 0 2       Place 3 in the top right cell. So does 3 r0 c2.
          -1          Pass.
          back        Choose the number again.
          nudge       Give a hint a little at a time.
          hint, h     Show the best move, its chance to win, and why.
          save FILE   Save now and after every move.
          help, ?     Show this list.
          quit        Leave the game.
        """);
  }

  private void showBoard() {
    String[] lines = SudokuFormat.board(sitting.state().board()).split("\n", -1);
    if (sitting.game().history().lastMove().orElse(null) instanceof SudokuMove.Place last) {
      String line = lines[last.cell().row() + 1];
      int at = 4 * last.cell().column() + 3;
      lines[last.cell().row() + 1] =
          line.substring(0, at)
              + style.lastMove(line.substring(at, at + 1))
              + line.substring(at + 1);
    }
    streams.print(String.join("\n", lines));
  }
}
