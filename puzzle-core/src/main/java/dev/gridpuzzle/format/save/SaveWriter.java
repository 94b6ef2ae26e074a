package dev.gridpuzzle.format;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Notation;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Writes the saved-game format. A change to what it writes needs a new {@link #VERSION}. */
final class SaveWriter {
  static final int VERSION = 1;

  private SaveWriter() {}

  static <S extends GameState<S, M>, M extends Move> String write(
      SavedGame<S, M> game, SaveCodec<S, M> codec) {
    History<S, M> history = game.history();
    StringJoiner lines = new StringJoiner("\n", "", "\nend\n");
    lines.add("gridpuzzle saved game " + VERSION);
    lines.add("puzzle " + codec.id(history.state()));
    if (game.seed().isPresent()) {
      lines.add("seed " + game.seed().getAsLong() + " " + game.difficulty().orElseThrow().label());
    }
    if (game.notation() == Notation.LETTERS) {
      lines.add("letters");
    }
    history.moves().forEach(move -> lines.add(codec.write(move)));
    history.undoneMoves().forEach(move -> lines.add(codec.write(move)));
    if (history.canRedo()) {
      lines.add("undo " + history.undoneMoves().size());
    }
    for (Cell cell : game.marks().cells()) {
      String numbers =
          game.marks().at(cell).stream().map(n -> " " + n).collect(Collectors.joining());
      lines.add("marks " + cell.row() + " " + cell.column() + numbers);
    }
    if (lines.length() > TextSource.LIMIT) {
      throw new IllegalStateException("The game has too many moves for a saved game of 1 MiB");
    }
    return lines.toString();
  }
}
