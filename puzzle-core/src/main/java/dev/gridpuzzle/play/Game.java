package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.format.SavedGame;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that a session must know of one of the two puzzles. */
interface Game<S extends GameState<S, M>, M extends Move> {

  int lastNumber(S state);

  boolean hasBorder(S state);

  /** Tells whether moves can be taken back, and the solution looked at. */
  boolean hidesNothing();

  M placement(int number, Cell cell);

  /** Returns the move that takes a number off the board, or null if the game has none. */
  @Nullable M erasure(int number);

  /** Lists the numbers that a player can pick up. */
  List<Integer> choices(S state);

  /** Returns why a number cannot be picked up, or empty if it can. */
  Optional<RuleViolation> checkChoice(S state, int number);

  /** Returns the hand that goes on from a placed number, in a direction if it can. */
  Hand goingOn(S state, int from, int direction);

  /** Lists the empty cells that the rules leave to a number. */
  List<Cell> openCells(S state, int number);

  /** Lists the cells on the line of a number's clue. */
  List<Cell> line(S state, int number);

  /** Returns the clue in a place outside the board, or {@link Board#EMPTY}. */
  int clueAt(S state, Cell place);

  /** Tells whether a placement leaves no room for a mark in another cell. */
  boolean rulesOut(Placement placement, int mark, Cell cell);

  Ending ending(S over);

  /** Returns what to tell a player whose game has just ended. */
  List<Message> afterword(History<S, M> history);

  Lesson lesson(SavedGame<S, M> saved, Budget budget);

  Notice check(S state, Budget budget);

  Notice solution(History<S, M> history, Budget budget);
}
