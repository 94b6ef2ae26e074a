package dev.gridpuzzle.examples.swing;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.SavedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One game as the window sees it: the number in hand, the message and the marked cells. */
final class Match<S extends GameState<S, M>, M extends Move> {
  enum Mark {
    CHOSEN,
    HINT,
    FAULT
  }

  final Table<S, M> table;
  private final Map<Cell, Mark> marks = new HashMap<>();
  private SavedGame<S, M> game;
  private int inHand = Board.EMPTY;
  private String message = "";

  Match(Table<S, M> table, long seed) {
    this.table = table;
    this.game = table.generate(seed);
  }

  Board board() {
    return game.history().state().board();
  }

  int numberAt(Cell cell) {
    return board().contains(cell)
        ? board().numberAt(cell)
        : table.numberBeside(game.history().state(), cell);
  }

  Optional<Mark> markAt(Cell cell) {
    return Optional.ofNullable(marks.get(cell));
  }

  String message() {
    S state = game.history().state();
    if (!message.isEmpty()) {
      return message;
    }
    return switch (state.status()) {
      case WON -> "You win!";
      case LOST -> "You lose.";
      case PLAYING -> table.prompt(state);
    };
  }

  void click(Cell cell) {
    int number = numberAt(cell);
    if (!board().contains(cell)) {
      inHand = number;
      show("", Mark.CHOSEN, number == Board.EMPTY ? List.of() : List.of(cell));
    } else if (inHand != Board.EMPTY) {
      play(table.place(inHand, cell));
    } else if (number != Board.EMPTY) {
      table.erase(number).ifPresent(this::play);
    }
  }

  void play(M move) {
    MoveResult<SavedGame<S, M>> result = game.play(move);
    result
        .rejection()
        .ifPresentOrElse(
            broken -> show(broken.message(), Mark.FAULT, broken.cells()),
            () -> change(result.orElseThrow()));
  }

  void undo() {
    change(game.withHistory(game.history().undo()));
  }

  void restart(long seed) {
    change(table.generate(seed));
  }

  void hint() {
    Table.Advice advice = table.hint(game.history());
    show(advice.text(), Mark.HINT, advice.cells());
  }

  void save(Path file) {
    try {
      Files.writeString(file, game.text());
      message = "Saved to " + file + ".";
    } catch (IOException failed) {
      message = "Cannot write " + file + ".";
    }
  }

  void load(Path file) {
    try {
      change(table.parse(Files.readString(file)));
    } catch (PuzzleFormatException unreadable) {
      message = "Cannot open " + file + ". " + unreadable.reason();
    } catch (IOException failed) {
      message = "Cannot read " + file + ".";
    }
  }

  private void change(SavedGame<S, M> next) {
    game = next;
    inHand = Board.EMPTY;
    show("", Mark.CHOSEN, List.of());
  }

  private void show(String text, Mark mark, List<Cell> cells) {
    message = text;
    marks.clear();
    cells.forEach(cell -> marks.put(cell, mark));
  }
}
