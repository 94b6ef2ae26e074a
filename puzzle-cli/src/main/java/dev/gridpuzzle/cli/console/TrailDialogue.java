package dev.gridpuzzle.cli.console;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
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

/** The trail, typed. Scripts rely on the prompts, the move codes and the closing line. */
public final class TrailDialogue extends Dialogue<TrailState, TrailMove> {
  /** No small square has more cells. */
  private static final int MOST_LISTED = 64;

  private final TrailPuzzle puzzle;

  private final Notation notation;
  private final TrailPicture picture;
  private final MoveCodes codes;

  private TrailDialogue(Streams streams, Sitting<TrailState, TrailMove> sitting, boolean clues) {
    super(streams, sitting);
    this.puzzle = sitting.state().puzzle();

    this.notation = sitting.game().notation();
    this.picture = new TrailPicture(puzzle, notation, style, clues);
    this.codes = new MoveCodes(puzzle, notation);
  }

  /** Plays a game whose puzzle is known. */
  public static void play(Streams streams, Sitting<TrailState, TrailMove> sitting) {
    TrailDialogue dialogue = new TrailDialogue(streams, sitting, sitting.session().hasBorder());
    dialogue.run(dialogue.rules(), () -> dialogue.playMoves(Optional.empty()));
  }

  /** Asks where the 1 goes, and plays the game made for that cell or, for empty, a random one. */
  public static void askAndPlay(
      Streams streams,
      int size,
      Notation notation,
      Function<Optional<Cell>, Sitting<TrailState, TrailMove>> generate) {
    // Until the player answers, the dialogue sits at an empty grid that is saved nowhere.
    Board blank = Board.of(size + 2, size + 2, new int[(size + 2) * (size + 2)]);
    var empty = Session.ofTrail(SavedGame.of(TrailPuzzle.of(blank)).withNotation(notation));
    TrailDialogue dialogue =
        new TrailDialogue(streams, new Sitting<>(empty, new Autosave(null, null), false), true);
    dialogue.run(dialogue.rules(), () -> dialogue.placeTheOne(generate));
  }

  private String rules() {
    return new TrailRules(picture, codes).text(sitting.session());
  }

  private void placeTheOne(Function<Optional<Cell>, Sitting<TrailState, TrailMove>> generate) {
    streams.print(draw());
    Optional<String> saveTo = Optional.empty();
    while (true) {
      String answer = prompter.askLine("Place the 1 (Enter for random): ");
      Optional<TrailMove.Place> move = codes.move(answer).filter(place -> place.number() == 1);
      if (answer.isEmpty() || (move.isPresent() && isLegal(move.get()))) {
        streams.println("");
        sitting = generate.apply(move.map(TrailMove.Place::cell));
        playMoves(saveTo);
        return;
      }
      if (command(answer).equals("save") && !argument(answer).isEmpty()) {
        saveTo = Optional.of(argument(answer));
        streams.println("The game will be saved once it has begun.");
      } else if (move.isEmpty() && !obeyAnywhere(answer)) {
        streams.println(
            "Type a move for the %s, such as %s, or just press Enter."
                .formatted(notation.write(1), codes.code(new TrailMove.Place(1, new Cell(2, 2)))));
      }
    }
  }

  private boolean isLegal(TrailMove move) {
    Optional<RuleViolation> violation = sitting.state().play(move).rejection();
    violation.ifPresent(broken -> say(broken.message(notation)));
    return violation.isEmpty();
  }

  private void playMoves(Optional<String> saveTo) {
    sitting.game().label().ifPresent(label -> streams.println(label + "."));
    streams.print(draw());
    listLines();
    saveTo.ifPresent(this::save);
    takeTurns(this::askForMove, () -> streams.println(sitting.result()));
  }

  private void askForMove() {
    TrailState before = sitting.state();
    obey(prompter.askLine("Enter move: "));
    if (!sitting.state().equals(before)) {
      streams.print("\n" + draw());
      listLines();
    }
  }

  /** Lines are drawn only in the full screen or on the page, but a game from there keeps them. */
  private void listLines() {
    List<String> links =
        sitting.game().marks().links().stream()
            .map(link -> nameOf(link.first()) + " to " + nameOf(link.second()))
            .toList();
    if (!links.isEmpty()) {
      say("Your lines: " + String.join("; ", links) + ".");
    }
  }

  private String nameOf(Cell cell) {
    return puzzle.nameOf(cell).in(Language.english());
  }

  private String draw() {
    Session<?, ?> session = sitting.session();
    return streams.terminals().out() ? picture.framed(session) : picture.plain(session);
  }

  private void obey(String answer) {
    String argument = argument(answer);
    switch (codes.isUndo(answer) ? "undo" : command(answer)) {
      case "undo" -> stepPastMarks(Session::undo);
      case "redo" -> stepPastMarks(Session::redo);
      case "restart" -> act(Session::restart);
      case "erase" -> number("erase", argument).ifPresent(n -> play(new TrailMove.Erase(n)));
      case "where" -> number("where", argument).ifPresent(this::where);
      case "check" -> act(Session::check);
      case "hint" -> hint();
      case "nudge" -> {
        nudge();
        sayHowToPlayTheHint();
      }
      case "solution" -> showSolution();
      case "save" -> save(argument);
      default -> {
        if (!obeyAnywhere(answer)) {
          codes.move(answer).ifPresentOrElse(this::play, () -> malformed(answer));
        }
      }
    }
  }

  /** Obeys quit and help, which work at both prompts. Returns false for any other answer. */
  private boolean obeyAnywhere(String answer) {
    if (answer.equalsIgnoreCase("quit")) {
      throw quit();
    }
    boolean help = command(answer).equals("help");
    if (help) {
      streams.print(codes.help(picture.clues()));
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

  private void play(TrailMove move) {
    act(session -> session.play(move));
  }

  /**
   * The typed game shows no pencil marks, so an undo or redo goes on until the board changes. If it
   * never does, the marks stay as they were.
   */
  private void stepPastMarks(UnaryOperator<Session<TrailState, TrailMove>> step) {
    Session<TrailState, TrailMove> to = step.apply(sitting.session());
    while (to.refusal().isEmpty() && to.state().equals(sitting.state())) {
      to = step.apply(to);
    }
    Session<TrailState, TrailMove> reached = to;
    if (to.refusal().isPresent()) {
      say(to.refusal().get().message(notation));
    } else {
      act(session -> reached);
    }
  }

  private OptionalInt number(String command, String argument) {
    OptionalInt number = codes.number(argument);
    if (number.isEmpty() || number.getAsInt() < 1 || number.getAsInt() > puzzle.lastNumber()) {
      String range = notation.write(1) + " to " + notation.write(puzzle.lastNumber());
      streams.println(
          "Name an entry from "
              + range
              + ", as in: "
              + command
              + " "
              + notation.write(codes.sample(14)));
      return OptionalInt.empty();
    }
    return number;
  }

  private void where(int number) {
    TrailState state = sitting.state();
    String name = notation.write(number);
    List<Cell> open = state.openCells(number);
    if (open.size() > MOST_LISTED) {
      say(
          name
              + " can go in any of "
              + open.size()
              + " cells, since neither the number before it nor the one after is placed.");
      return;
    }
    String cells = open.stream().map(this::nameOf).collect(Collectors.joining("; "));
    String verb = state.cellOf(number).isPresent() ? " is in " : " can go in ";
    say(cells.isEmpty() ? "The rules leave no cell to " + name + "." : name + verb + cells + ".");
  }

  private void hint() {
    sitting.act(Session::hint);
    List<String> sentences = sitting.messages();
    say(sentences.get(0));
    sentences.stream().skip(1).forEach(reason -> say("  ", reason));
    sayHowToPlayTheHint();
  }

  private void sayHowToPlayTheHint() {
    if (sitting.session().hintedMove().orElse(null) instanceof TrailMove.Place move) {
      streams.println("Type " + codes.code(move) + " to play it.");
    }
  }

  private void showSolution() {
    act(Session::showSolution);
    if (sitting.session().isShowingSolution()) {
      streams.print("The solution:\n" + draw());
    }
  }
}
