package dev.gridpuzzle.format;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.RuleViolation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the saved-game format, replaying each move as it comes. */
final class SaveReader<S extends GameState<S, M>, M extends Move> {
  private static final String ANY_LINE = "a move, seed, letters, undo, marks or end";

  private final SaveCodec<S, M> codec;
  private SavedGame<S, M> game;
  private @Nullable RuleViolation violation;
  private int moves;

  private SaveReader(SaveCodec<S, M> codec, SavedGame<S, M> game) {
    this.codec = codec;
    this.game = game;
  }

  static Content read(Lines lines, Line header) throws IOException {
    lines.skip(1);
    List<String> body = new ArrayList<>();
    List<Long> numbers = new ArrayList<>();
    long characters = 0;
    long lastLine = header.number;
    boolean ended = false;
    for (Line line; !ended && (line = lines.peek(0)) != null && !startsBoard(line); lines.skip(1)) {
      characters += line.whole.length() + 1;
      if (characters > TextSource.LIMIT) {
        throw lines.refuseAsTooLarge(header);
      }
      lastLine = line.number;
      ended = line.count() == 1 && line.token(0).is("end");
      if (!ended && line.count() > 0) {
        body.add(line.text);
        numbers.add(line.number);
      }
    }
    checkVersion(header);
    if (!ended) {
      lines.throwIfRefused();
      throw new PuzzleFormatException(
          lastLine,
          1,
          null,
          "Found a saved game that is cut short, expected \"end\" as its last line.");
    }
    if (body.isEmpty()) {
      throw new PuzzleFormatException(lastLine, 1, null, "Found \"end\", expected the puzzle.");
    }
    // Kept as plain text until now, since so many split lines would crowd a small heap.
    return replay(
        IntStream.range(0, body.size())
            .mapToObj(i -> new Line(numbers.get(i), body.get(i), false, OptionalLong.empty()))
            .iterator());
  }

  private static boolean startsBoard(Line line) {
    return switch (line.type) {
      case SAVE_HEADER, ABC_HEADER, TRAIL_ID, SUDOKU_ID, JSON -> true;
      default -> false;
    };
  }

  private static void checkVersion(Line header) {
    Token version = header.token(Math.min(header.count() - 1, 3));
    if (version.number() > SaveWriter.VERSION) {
      String reason =
          "Found a saved game of version %s, expected version %s: a newer release wrote it.";
      throw version.error(null, reason.formatted(version.number(), SaveWriter.VERSION));
    }
    if (version.number() < 1 || header.count() > 4) {
      throw header.asToken().mismatch(null, "the version of the saved game at the end");
    }
  }

  private static Content replay(Iterator<Line> body) {
    Line line = body.next();
    if (line.count() < 2 || !line.token(0).is("puzzle")) {
      throw line.asToken().mismatch(null, "\"puzzle\" and an id");
    }
    if (!Character.isDigit(line.token(1).text().charAt(0))) {
      return new SaveReader<>(SaveCodec.SUDOKU, SavedGame.of(DealText.readId(line, 1))).apply(body);
    }
    Content puzzle = Grid.trail(AscentId.read(line, 1));
    return puzzle instanceof Content.Trail trail
        ? new SaveReader<>(SaveCodec.TRAIL, SavedGame.of(trail.puzzle())).apply(body)
        : puzzle;
  }

  private Content apply(Iterator<Line> body) {
    while (body.hasNext() && violation == null) {
      Line line = body.next();
      String word = line.token(0).text().toLowerCase(Locale.ROOT);
      switch (word) {
        case "seed" -> readOrigin(line);
        case "letters" -> readLetters(line);
        case "undo" -> readUndo(line, numbersOf(line));
        case "marks" -> readMarks(line, numbersOf(line));
        default -> readMove(line, word);
      }
    }
    return violation == null
        ? codec.wrap(game)
        : new Content.Illegal(codec.kind(), List.of(violation));
  }

  private void readOrigin(Line line) {
    for (Difficulty grade : Difficulty.values()) {
      if (line.count() == 3 && line.token(2).is(grade.label())) {
        try {
          game = game.withOrigin(Long.parseLong(line.token(1).text()), grade);
          return;
        } catch (NumberFormatException notALong) {
          throw line.token(1).mismatch(codec.kind(), "a 64-bit whole number");
        }
      }
    }
    throw line.asToken().mismatch(codec.kind(), "\"seed\", a number and a grade");
  }

  private void readLetters(Line line) {
    if (line.count() > 1) {
      throw line.token(1).mismatch(codec.kind(), "nothing after \"letters\"");
    }
    if (!game.takesLetters()) {
      throw line.token(0).mismatch(codec.kind(), "it only for a trail up to 5x5");
    }
    game = game.withNotation(Notation.LETTERS);
  }

  private void readUndo(Line line, int[] numbers) {
    int count = numbers.length == 1 ? numbers[0] : -1;
    for (; count > 0 && game.history().canUndo(); count--) {
      game = game.withHistory(game.history().undo());
    }
    if (count != 0) {
      throw line.asToken().mismatch(codec.kind(), "\"undo\" and at most the count of moves above");
    }
  }

  private void readMarks(Line line, int[] numbers) {
    if (numbers.length < 3) {
      throw line.asToken().mismatch(codec.kind(), "\"marks\", a row, a column and numbers");
    }
    Cell cell = new Cell(numbers[0], numbers[1]);
    PencilMarks marks = game.marks();
    for (int i = 2; i < numbers.length; i++) {
      if (!game.canMark(cell, numbers[i]) || marks.at(cell).contains(numbers[i])) {
        throw line.asToken().mismatch(codec.kind(), "a cell and numbers of this game, each once");
      }
      marks = marks.toggle(cell, numbers[i]);
    }
    game = game.withMarks(marks);
  }

  private void readMove(Line line, String word) {
    M move = codec.read(word, numbersOf(line));
    if (move == null) {
      throw line.asToken().mismatch(codec.kind(), ANY_LINE);
    }
    moves++;
    MoveResult<SavedGame<S, M>> result = game.play(move);
    if (result instanceof MoveResult.Rejected<SavedGame<S, M>> rejected) {
      RuleViolation broken = rejected.violation();
      String message = "Move " + moves + ", on line " + line.number + ": " + broken.message();
      violation = RuleViolation.of(broken.code(), message, broken.numbers(), broken.cells());
    } else {
      game = result.orElseThrow();
    }
  }

  private int[] numbersOf(Line line) {
    int[] numbers = new int[line.count() - 1];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = line.token(i + 1).number();
      if (numbers[i] < 0) {
        throw line.token(i + 1).mismatch(codec.kind(), "a number from 0 up");
      }
    }
    return numbers;
  }
}
