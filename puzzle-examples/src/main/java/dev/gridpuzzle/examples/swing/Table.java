package dev.gridpuzzle.examples.swing;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.format.SavedGame;
import java.util.List;
import java.util.Optional;

/** What the window must know of one puzzle. In both, a number is picked up beside the board. */
interface Table<S extends GameState<S, M>, M extends Move> {
  record Advice(String text, List<Cell> cells) {}

  SavedGame<S, M> generate(long seed);

  SavedGame<S, M> parse(String text);

  /** Returns the number that lies in a place beside the board, or 0. */
  int numberBeside(S state, Cell place);

  /** Returns what to tell a player whose move it is. */
  String prompt(S state);

  M place(int number, Cell cell);

  /** Returns the move for a click on a placed number, if the game has one. */
  Optional<M> erase(int number);

  /** Returns the pass. A game that has one has no undo, which would reveal what is to come. */
  Optional<M> pass();

  Advice hint(History<S, M> history);
}
