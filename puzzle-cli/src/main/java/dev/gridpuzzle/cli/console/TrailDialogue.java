package dev.gridpuzzle.cli.console;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.play.Autosave;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The trail, typed. The prompts, the move codes and the closing line are fixed. */
public final class TrailDialogue extends Dialogue {
  private final int size;
  private final boolean clues;
  private final Notation notation;
  private final TrailPicture picture;
  private final MoveCodes codes;

  public TrailDialogue(
      Streams streams, Autosave autosave, int size, boolean clues, Notation notation) {
    super(streams, autosave);
    this.size = size;
    this.clues = clues;
    this.notation = notation;
    this.picture = new TrailPicture(notation, style, streams.terminals().out());
    this.codes = new MoveCodes(notation);
  }

  @Override
  String rules() {
    String thing = notation == Notation.LETTERS ? "letter" : "number";
    String start =
        """
        Trail: fill the %1$sx%1$s grid with %2$s to %3$s so that each %4$s touches the
        """;
    String middle =
        clues
            ? """
            next, horizontally, vertically or diagonally. A clue on the border
            lies in its row or column, or from a corner on its diagonal.
            A move is the %4$s, the row and the column, counted from 1 in the
            inner grid: %5$s. Type help for more.
            """
            : """
            next, horizontally, vertically or diagonally. The given %4$ss stay.
            A move is the %4$s, the row and the column, counted from 1:
            %5$s. Type help for more.
            """;
    return (start + middle)
        .formatted(size, notation.write(1), notation.write(size * size), thing, codes.example());
  }

  /** Plays a game whose puzzle is known. */
  public void play(SavedGame<TrailState, TrailMove> game) {
    run(() -> playMoves(game, ""));
  }

  /** Asks where the 1 goes, and plays the game made for that cell or, for empty, a random one. */
  public void play(Function<Optional<Cell>, SavedGame<TrailState, TrailMove>> generate) {
    run(() -> placeTheOne(generate));
  }

  private void placeTheOne(Function<Optional<Cell>, SavedGame<TrailState, TrailMove>> generate) {
    Board blank = Board.of(size + 2, size + 2, new int[(size + 2) * (size + 2)]);
    Session<TrailState, TrailMove> empty = Session.ofTrail(SavedGame.of(TrailPuzzle.of(blank)));
    streams.print(picture.drawWithBorder(empty));
    String saveTo = "";
    while (true) {
      String answer = prompter.askLine("Place the 1 (Enter for random): ");
      Optional<TrailMove.Place> move = codes.move(answer).filter(place -> place.number() == 1);
      if (answer.isEmpty() || (move.isPresent() && isLegal(empty.state(), move.get()))) {
        streams.println("");
        playMoves(generate.apply(move.map(TrailMove.Place::cell)), saveTo);
        return;
      }
      if (command(answer).equals("save") && !argument(answer).isEmpty()) {
        saveTo = argument(answer);
        streams.println("The game will be saved once it has begun.");
      } else if (move.isEmpty() && !obeyAnywhere(answer)) {
        streams.println(
            "Type a move for the %s, such as %s, or just press Enter."
                .formatted(notation.write(1), codes.code(new TrailMove.Place(1, new Cell(2, 2)))));
      }
    }
  }

  private boolean isLegal(TrailState state, TrailMove move) {
    Optional<RuleViolation> violation = state.play(move).rejection();
    violation.ifPresent(broken -> say(broken.message(notation)));
    return violation.isEmpty();
  }

  private void playMoves(SavedGame<TrailState, TrailMove> game, String saveTo) {
    Sitting<TrailState, TrailMove> sitting =
        new Sitting<>(Session.ofTrail(game), autosave, streams.terminals().in());
    boolean overAlready = sitting.isOver();
    game.label().ifPresent(label -> streams.println(label + "."));
    streams.print(picture.draw(sitting.session()));
    if (!overAlready) {
      autosave.begin(game);
    }
    if (!saveTo.isEmpty()) {
      save(saveTo, game);
    }
    while (!sitting.isOver()) {
      reportFailedSave();
      TrailState before = sitting.state();
      obey(sitting, prompter.askLine("Enter move: "));
      if (!sitting.state().equals(before)) {
        streams.print("\n" + picture.draw(sitting.session()));
      }
    }
    reportFailedSave();
    streams.println("You win!!");
    if (overAlready) {
      sayHowToStartAnew();
    }
  }

  private void obey(Sitting<TrailState, TrailMove> sitting, String answer) {
    String argument = argument(answer);
    switch (codes.isUndo(answer) ? "undo" : command(answer)) {
      case "undo" -> stepPastMarks(sitting, Session::undo);
      case "redo" -> stepPastMarks(sitting, Session::redo);
      case "restart" -> act(sitting, Session::restart);
      case "erase" ->
          number("erase", argument).ifPresent(n -> play(sitting, new TrailMove.Erase(n)));
      case "where" -> number("where", argument).ifPresent(n -> where(sitting.state(), n));
      case "check" -> act(sitting, Session::check);
      case "hint" -> hint(sitting);
      case "nudge" -> {
        nudge(sitting);
        sayHowToPlayTheHint(sitting);
      }
      case "solution" -> showSolution(sitting);
      case "save" -> save(argument, sitting.game());
      default -> {
        if (!obeyAnywhere(answer)) {
          codes.move(answer).ifPresentOrElse(move -> play(sitting, move), () -> malformed(answer));
        }
      }
    }
  }

  private boolean obeyAnywhere(String answer) {
    if (answer.equalsIgnoreCase("quit")) {
      throw quit();
    }
    boolean help = command(answer).equals("help");
    if (help) {
      streams.print(codes.help(clues));
    }
    return help;
  }

  /** Returns the first word, or nothing if it has an argument that it cannot take: "undo 3". */
  private static String command(String answer) {
    String word = spelledOut(answer.split("\\s", 2)[0]);
    boolean takesArgument = List.of("erase", "where", "save").contains(word);
    return takesArgument || argument(answer).isEmpty() ? word : "";
  }

  private static String argument(String answer) {
    String[] parts = answer.split("\\s", 2);
    return parts.length < 2 ? "" : parts[1].strip();
  }

  private void malformed(String answer) {
    String found = answer.isEmpty() ? "" : Prompter.quote(answer) + " is not a move or a command. ";
    say(found + "A move such as " + codes.example() + ".");
  }

  private void play(Sitting<TrailState, TrailMove> sitting, TrailMove move) {
    act(sitting, session -> session.play(move));
  }

  private void act(
      Sitting<TrailState, TrailMove> sitting,
      UnaryOperator<Session<TrailState, TrailMove>> action) {
    sitting.act(action);
    sitting.messages().forEach(this::say);
  }

  /**
   * The typed game shows no pencil marks, so an undo or redo goes on until the board changes. If it
   * never does, the marks stay as they were.
   */
  private void stepPastMarks(
      Sitting<TrailState, TrailMove> sitting, UnaryOperator<Session<TrailState, TrailMove>> step) {
    Session<TrailState, TrailMove> to = step.apply(sitting.session());
    while (to.refusal().isEmpty() && to.state().equals(sitting.state())) {
      to = step.apply(to);
    }
    Session<TrailState, TrailMove> reached = to;
    reached
        .refusal()
        .ifPresentOrElse(
            refusal -> say(refusal.message(notation)), () -> act(sitting, session -> reached));
  }

  private OptionalInt number(String command, String argument) {
    OptionalInt number = codes.number(argument);
    if (number.isEmpty() || number.getAsInt() < 1 || number.getAsInt() > size * size) {
      streams.println(
          "Name an entry from %s to %s, as in: %s %s"
              .formatted(
                  notation.write(1), notation.write(size * size), command, notation.write(14)));
      return OptionalInt.empty();
    }
    return number;
  }

  private void where(TrailState state, int number) {
    String name = notation.write(number);
    String cells =
        state.openCells(number).stream()
            .map(cell -> "row " + (cell.row() + 1) + ", column " + (cell.column() + 1))
            .collect(Collectors.joining("; "));
    String verb = state.cellOf(number).isPresent() ? " is in " : " can go in ";
    say(cells.isEmpty() ? "The rules leave no cell to " + name + "." : name + verb + cells + ".");
  }

  private void hint(Sitting<TrailState, TrailMove> sitting) {
    sitting.act(Session::hint);
    List<String> sentences = sitting.messages();
    say(sentences.get(0));
    sentences.stream().skip(1).forEach(reason -> say("  ", reason));
    sayHowToPlayTheHint(sitting);
  }

  private void sayHowToPlayTheHint(Sitting<TrailState, TrailMove> sitting) {
    sitting
        .session()
        .hintedMove()
        .ifPresent(
            move -> streams.println("Type " + codes.code((TrailMove.Place) move) + " to play it."));
  }

  private void showSolution(Sitting<TrailState, TrailMove> sitting) {
    act(sitting, Session::showSolution);
    if (sitting.session().isShowingSolution()) {
      streams.print("The solution:\n" + picture.draw(sitting.session()));
    }
  }
}
