package dev.gridpuzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gridpuzzle.book.Book;
import dev.gridpuzzle.book.Chapter;
import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.book.PageSize;
import dev.gridpuzzle.book.PageStyle;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuAdvisor;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.DailyTrails;
import dev.gridpuzzle.trail.TrailAnalysis;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * Answers the questions in the files under pins/, whose lines are "QUESTION -> ANSWER". It uses
 * only the JDK and the public API, so that it runs as a source file against the latest release,
 * too:
 *
 * <pre>java -cp CORE Pins.java FILE</pre>
 *
 * <p>That replaces the file's answers with those of CORE.
 */
final class Pins {
  private static final String ARROW = " -> ";

  private Pins() {}

  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[0]);
    Files.write(file, Files.readAllLines(file).stream().map(line -> answered(file, line)).toList());
  }

  /** Returns a line with the answer that the core on the class path gives. */
  static String answered(Path file, String line) {
    if (line.startsWith("#")) {
      return line;
    }
    String question = line.split(ARROW, -1)[0];
    String answer =
        switch (file.getFileName().toString()) {
          case "efforts.txt" -> effort(trail(question));
          case "boards-1.2.txt" -> boards(question);
          case "dailies-1.2.txt" -> dailies(question);
          case "books.txt", "books-1.2.txt" -> book(question);
          case "saves.txt", "saves-1.2.txt" -> save(file.resolveSibling("../saves/" + question));
          case "hints.txt" ->
              digest(question.startsWith("deal") ? dealHints(question) : hints(trail(question)));
          default -> throw new IllegalArgumentException("No questions are known for " + file);
        };
    return question + ARROW + answer;
  }

  /** Takes an id, or a size, a grade or level, and a seed. */
  private static TrailPuzzle trail(String name) {
    String[] words = name.split(" ", -1);
    return words.length == 1
        ? TrailFormat.parseId(name)
        : generator(words[0], words[1]).generate(Long.parseLong(words[2])).puzzle();
  }

  /** The size may go on with other options, each after a plus sign. */
  private static TrailGenerator generator(String size, String gradeOrLevel) {
    String option = Character.isDigit(gradeOrLevel.charAt(0)) ? " level=" : " difficulty=";
    return TrailGenerator.parse(
        "size="
            + size.replace('+', ' ')
            + (gradeOrLevel.equals("any") ? "" : option + gradeOrLevel));
  }

  private static String effort(TrailPuzzle puzzle) {
    TrailAnalysis analysis = TrailSolver.analyze(puzzle);
    return analysis.effort().orElseThrow() + " " + analysis.level().orElseThrow();
  }

  /** Takes a size, a grade or level, and a count of seeds. */
  private static String boards(String question) {
    String[] words = question.split(" ", -1);
    List<String> made = new ArrayList<>();
    for (int seed = 0; seed < Integer.parseInt(words[2]); seed++) {
      TrailPuzzle puzzle = generator(words[0], words[1]).generate(5000 + seed).puzzle();
      TrailAnalysis analysis = TrailSolver.analyze(puzzle);
      made.add(TrailFormat.id(puzzle) + analysis.effort() + analysis.level());
    }
    return digest(made);
  }

  /** Takes a series' seed, a date, and perhaps a size and a grade or level for that weekday. */
  private static String dailies(String question) {
    String[] words = question.split(" ", -1);
    LocalDate date = LocalDate.parse(words[1]);
    DailyTrails trails = DailyTrails.standard().withSeed(Long.parseLong(words[0]));
    if (words.length > 2) {
      trails = trails.withGenerator(date.getDayOfWeek(), generator(words[2], words[3]));
    }
    return TrailFormat.id(trails.generate(date).puzzle());
  }

  /** The book's seed has seven digits, by which its labels are found whatever their wording. */
  private static String book(String question) {
    List<Chapter> chapters = new ArrayList<>();
    for (String chapter : question.split(", ", -1)) {
      String[] words = chapter.split(" ", -1);
      if (words[0].equals("own")) {
        chapters.add(Chapter.of("A", List.of(LabelledTrail.of(trail(chapter.substring(4)), ""))));
      } else {
        TrailGenerator generator = generator(words[0], words[1]);
        int count = Integer.parseInt(words[2]);
        chapters.add(
            words.length == 3
                ? Chapter.generated("A", generator, count)
                : Chapter.generated("A", generator, count, Long.parseLong(words[3])));
      }
    }
    List<String> ids = new ArrayList<>();
    String svg =
        Book.of("A", chapters)
            .withSeed(1_000_000)
            .layOut(PageStyle.of(PageSize.A4), made -> ids.add(TrailFormat.id(made.puzzle())))
            .svg();
    return Pattern.compile(">[^<]*\\b(1[0-9]{6})\\b")
        .matcher(svg)
        .results()
        .map(seed -> Integer.toString(Integer.parseInt(seed.group(1)) - 1_000_000))
        .collect(joining(" ", digest(ids) + " ", ""));
  }

  /** Describes a save as it opens, and insists that saving it again loses nothing. */
  private static String save(Path file) {
    try {
      boolean trail = file.getFileName().toString().startsWith("trail");
      String text = Files.readString(file);
      SavedGame<?, ?> game = trail ? SavedGame.parseAnyTrail(text) : SavedGame.parseSudoku(text);
      Object again =
          trail ? SavedGame.parseAnyTrail(game.text()) : SavedGame.parseSudoku(game.text());
      return game.equals(again) ? describe(game) : "changed by saving it again";
    } catch (IOException failed) {
      throw new UncheckedIOException(failed);
    }
  }

  private static String describe(SavedGame<?, ?> game) {
    Object start = game.history().start();
    List<Object> parts =
        List.of(
            start instanceof TrailState trail
                ? TrailFormat.id(trail.puzzle())
                : SudokuFormat.id(((SudokuState) start).puzzle()),
            game.history().state().status(),
            game.notation(),
            game.seed(),
            game.difficulty().map(Difficulty::label),
            game.level(),
            game.options(),
            game.millisPlayed(),
            game.hintsUsed(),
            new TreeMap<>(game.notes()),
            game.comments(),
            game.timeline().changes().stream().map(Pins::change).toList(),
            game.timeline().undoneChanges().stream().map(Pins::change).toList(),
            marks(game.marks()));
    return parts.toString().replace("\n", "\\n");
  }

  private static String change(Timeline.Change<? extends Move> change) {
    return change.move().map(Pins::move).orElse("pencil") + marks(change.toggled());
  }

  private static String move(Move move) {
    if (move instanceof Placement place) {
      return place.number() + "@" + cell(place.cell());
    }
    return move instanceof TrailMove erase ? "erase " + erase.number() : "pass";
  }

  private static String marks(PencilMarks marks) {
    return marks.cells().stream().map(cell -> " " + cell(cell) + marks.at(cell)).collect(joining())
        + marks.links().stream()
            .map(link -> " " + cell(link.first()) + "~" + cell(link.second()))
            .collect(joining());
  }

  private static String cell(Cell cell) {
    return cell.row() + "," + cell.column();
  }

  /** Every step's reasons, and a game by stages with one move that need not be right. */
  private static List<String> hints(TrailPuzzle puzzle) {
    List<String> told = new ArrayList<>();
    for (TrailStep step : TrailSolver.explain(TrailState.of(puzzle))) {
      told.add(step.technique() + " " + move(step.move()));
      step.clues().forEach(clue -> told.add("clue " + clue.number()));
      step.cells().forEach(cell -> told.add(cell(cell)));
      step.eliminations().forEach(out -> told.add(out.technique() + " " + sentences(out)));
      tell(step.nudge(), told);
      step.reasons().forEach(reason -> tell(reason, told));
    }
    Session<TrailState, TrailMove> session = Session.ofTrail(SavedGame.of(puzzle));
    for (int moves = 0; moves < 3 && session.ending().isEmpty(); moves++) {
      session = followHint(session, told);
    }
    if (session.ending().isEmpty()) {
      show(session.play(session.state().legalMoves().get(0)).hint(), told);
    }
    return told;
  }

  /** Takes "deal", a grade and a seed. */
  private static List<String> dealHints(String name) {
    String[] words = name.split(" ", -1);
    SudokuGenerator generator = SudokuGenerator.parse("difficulty=" + words[1]);
    Session<SudokuState, SudokuMove> session =
        Session.ofSudoku(SavedGame.ofSudoku(generator, Long.parseLong(words[2])));
    List<String> told = new ArrayList<>();
    while (session.ending().isEmpty()) {
      SudokuAdvisor.hint(session.state()).orElseThrow().reasons().forEach(why -> tell(why, told));
      session = followHint(session, told);
    }
    show(session, told);
    return told;
  }

  private static <S extends GameState<S, M>, M extends Move> Session<S, M> followHint(
      Session<S, M> session, List<String> told) {
    do {
      session = session.nudge();
      show(session, told);
    } while (session.stagesLeft().orElseThrow() > 0);
    told.add(marks(session.keepEliminations().saved().marks()));
    return session.play(session.hintedMove().orElseThrow());
  }

  private static void show(Session<?, ?> session, List<String> told) {
    session.messages().forEach(message -> told.add(sentences(message)));
    for (Cell place : session.places()) {
      Look look = session.look(place);
      told.add(look.number() + " " + look.role() + " " + look.highlight());
    }
  }

  private static void tell(Reason reason, List<String> told) {
    told.add(reason.code() + reason.numbers() + reason.isSupposed() + sentences(reason));
    reason.cells().forEach(mark -> told.add(cell(mark.cell()) + mark.role() + mark.number()));
    reason.premises().forEach(premise -> told.add(premise.code() + premise.numbers()));
  }

  private static String sentences(Message message) {
    return message.in(Language.english())
        + message.in(Language.german())
        + message.in(Language.spanish());
  }

  private static String digest(List<String> lines) {
    CRC32 sum = new CRC32();
    sum.update(String.join("\n", lines).getBytes(UTF_8));
    return Long.toHexString(sum.getValue());
  }
}
