package dev.gridpuzzle.format.save;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.Timeline;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.words.Located;
import dev.gridpuzzle.words.Phrase;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Builds a game from the lines that follow its puzzle, playing each move as it comes. */
final class Replay<S extends GameState<S, M>, M extends Move> {
  private final SaveCodec<M> codec;
  private final Subject subject;
  private final BiFunction<Timeline<S, M>, Details, Opened> wrap;
  private final int version;
  private final Map<String, String> notes = new HashMap<>();
  private Timeline<S, M> timeline;
  private PencilMarks marks = PencilMarks.none();
  private Details details = Details.NONE;
  private long seed;
  private @Nullable Difficulty difficulty;
  private @Nullable String options;
  private OptionalInt level = OptionalInt.empty();
  private int moves;

  Replay(
      SaveCodec<M> codec, S start, int version, BiFunction<Timeline<S, M>, Details, Opened> wrap) {
    this.codec = codec;
    this.subject = codec.subject();
    this.wrap = wrap;
    this.version = version;
    this.timeline = Timeline.of(History.of(start), PencilMarks.none());
  }

  /** Reads a line, and returns null unless it is a move that breaks a rule. */
  Opened.@Nullable Illegal apply(SaveLine line) {
    String word = line.keyword(0);
    switch (word) {
      case "seed" -> readOrigin(line);
      case "letters" -> readLetters(line);
      case "undo" -> readUndo(line);
      case "marks" -> marks = withMarksOf(line, 1, line.count(), marks);
      default -> {
        if (isLink(line, 0)) {
          marks = withLinkOf(line, 1, line.count(), marks);
          return null;
        }
        return version >= 2 && tryVersion2Line(word, line) ? null : readMove(word, line);
      }
    }
    return null;
  }

  /** Reads a line that only version 2 has, or returns false if it is another. */
  private boolean tryVersion2Line(String word, SaveLine line) {
    switch (word) {
      case "options" -> options = NoteText.unescape(line.after(0), subject);
      case "time" -> details = details.withMillisPlayed(onlyNumber(line, Long.MAX_VALUE));
      case "hints" -> details = details.withHintsUsed((int) onlyNumber(line, Integer.MAX_VALUE));
      case "level" -> level = OptionalInt.of((int) onlyNumber(line, TrailGenerator.MAX_LEVEL));
      case "note" -> readNote(line);
      case "pencil" -> timeline = timeline.toggle(toggles(line, 1));
      default -> {
        return false;
      }
    }
    return true;
  }

  Opened finish(List<String> comments) {
    if (difficulty != null) {
      details = details.withOrigin(new Details.Origin(seed, difficulty, level, options));
    }
    return wrap.apply(timeline.withMarks(marks), details.withNotes(notes).withComments(comments));
  }

  private void readOrigin(SaveLine line) {
    for (Difficulty grade : Difficulty.values()) {
      if (line.count() == 3 && line.keyword(2).equals(grade.label())) {
        seed = longOf(line.word(1));
        difficulty = grade;
        return;
      }
    }
    throw line.all().fault(subject, "read.save-seed");
  }

  private long longOf(Span word) {
    try {
      return Long.parseLong(word.text());
    } catch (NumberFormatException notALong) {
      throw word.fault(subject, "read.save-number");
    }
  }

  private long onlyNumber(SaveLine line, long most) {
    long number = line.count() == 2 ? longOf(line.word(1)) : -1;
    if (number < 0 || number > most) {
      Fault wrong = line.all().fault(subject, "read.save-count");
      throw wrong.with("word", line.keyword(0)).with("most", most);
    }
    return number;
  }

  private void readLetters(SaveLine line) {
    if (line.count() > 1 || !codec.takesLetters()) {
      throw line.all().fault(subject, "read.save-letters");
    }
    details = details.withNotation(Notation.LETTERS);
  }

  private void readNote(SaveLine line) {
    String key = line.count() < 2 ? "" : line.word(1).text();
    if (!NoteText.isKey(key) || notes.containsKey(key)) {
      throw line.all().fault(subject, "read.save-note");
    }
    notes.put(key, NoteText.unescape(line.after(1), subject));
  }

  private void readUndo(SaveLine line) {
    int count = line.count() == 2 ? numbers(line, 1, 2)[0] : -1;
    for (; count > 0 && timeline.canUndo(); count--) {
      timeline = timeline.undo();
    }
    if (count != 0) {
      throw line.all().fault(subject, "read.save-undo");
    }
  }

  private Opened.@Nullable Illegal readMove(String word, SaveLine line) {
    int end = version < 2 ? line.count() : nextSlash(line, 1);
    M move = codec.moves().apply(word, numbers(line, 1, end));
    if (move == null) {
      throw line.all().fault(subject, "read.save-line").with("version", version);
    }
    moves++;
    MoveResult<Timeline<S, M>> result = timeline.play(move, toggles(line, end));
    if (result instanceof MoveResult.Rejected<Timeline<S, M>> rejected) {
      RuleViolation broken = rejected.violation();
      if (timeline.history().state() instanceof TrailState trail
          && trail.puzzle().variant() == Variant.HEX) {
        broken = Located.onHexagons(broken, trail.board());
      }
      Message message =
          Phrase.of("saved.move")
              .withCount("move", moves)
              .withCount("line", line.all().line())
              .with("violation", broken);
      return new Opened.Illegal(
          subject,
          List.of(
              RuleViolation.ofMessage(broken.code(), message, broken.numbers(), broken.cells())));
    }
    timeline = result.orElseThrow();
    return null;
  }

  /** Reads the rest of a line: a slash before each link, and each cell's marks, that changed. */
  private PencilMarks toggles(SaveLine line, int from) {
    PencilMarks toggled = PencilMarks.none();
    for (int slash = from; slash < line.count(); slash = nextSlash(line, slash + 1)) {
      if (!line.keyword(slash).equals("/")) {
        throw line.word(slash).fault(subject, "read.save-slash");
      }
      int end = nextSlash(line, slash + 1);
      toggled =
          isLink(line, slash + 1)
              ? withLinkOf(line, slash + 2, end, toggled)
              : withMarksOf(line, slash + 1, end, toggled);
    }
    return toggled;
  }

  private static int nextSlash(SaveLine line, int from) {
    int at = from;
    while (at < line.count() && !line.keyword(at).equals("/")) {
      at++;
    }
    return at;
  }

  private PencilMarks withMarksOf(SaveLine line, int from, int to, PencilMarks before) {
    int[] numbers = numbers(line, from, to);
    if (numbers.length < 3) {
      throw line.all().fault(subject, "read.save-marks");
    }
    Cell cell = new Cell(numbers[0], numbers[1]);
    Set<Integer> added = new HashSet<>();
    for (int i = 2; i < numbers.length; i++) {
      int number = numbers[i];
      if (!codec.takesMark(cell, number)
          || Collections.binarySearch(before.at(cell), number) >= 0
          || !added.add(number)) {
        throw line.all().fault(subject, "read.save-marks");
      }
    }
    return before.toggleAll(PencilMarks.of(Map.of(cell, List.copyOf(added))));
  }

  private boolean isLink(SaveLine line, int index) {
    return version >= 3 && line.keyword(index).equals("link");
  }

  private PencilMarks withLinkOf(SaveLine line, int from, int to, PencilMarks before) {
    int[] numbers = numbers(line, from, to);
    if (numbers.length == 4) {
      Cell first = new Cell(numbers[0], numbers[1]);
      Cell second = new Cell(numbers[2], numbers[3]);
      if (codec.takesLink(first, second) && !before.linkedTo(first).contains(second)) {
        return before.toggleLink(first, second);
      }
    }
    throw line.all().fault(subject, "read.save-link");
  }

  private int[] numbers(SaveLine line, int from, int to) {
    int[] numbers = new int[to - from];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = line.number(from + i);
      if (numbers[i] < 0) {
        throw line.word(from + i).fault(subject, "read.save-position");
      }
    }
    return numbers;
  }
}
