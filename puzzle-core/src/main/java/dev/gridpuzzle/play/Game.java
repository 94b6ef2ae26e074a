package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.Timeline;
import dev.gridpuzzle.format.SavedGame;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A saved game, with all that a session asks of it and that differs between the two puzzles. */
interface Game<S extends GameState<S, M>, M extends Move> {
  SavedGame<S, M> saved();

  Game<S, M> with(SavedGame<S, M> changed);

  default S state() {
    return saved().history().state();
  }

  int lastNumber();

  default boolean hasBorder() {
    return false;
  }

  /** Lists the cells on the line of a number's clue; none if it has no clue. */
  default List<Cell> line(int number) {
    return List.of();
  }

  /** Returns the clue in a place outside the board, or {@link Board#EMPTY}. */
  default int clueAt(Cell place) {
    return Board.EMPTY;
  }

  /** False if taking a move back would let the player use offers already seen. */
  boolean takesBackMoves();

  default boolean canUndo() {
    Timeline<S, M> now = saved().timeline();
    return now.canUndo() && (takesBackMoves() || now.undo().history().state().equals(state()));
  }

  default boolean canRedo() {
    Timeline<S, M> now = saved().timeline();
    return now.canRedo() && (takesBackMoves() || now.redo().history().state().equals(state()));
  }

  M placement(int number, Cell cell);

  /** Returns the move that takes a number off the board, or null if the game has none. */
  @Nullable M erasure(int number);

  /** Lists the numbers that a player can pick up. */
  List<Integer> choices();

  /** Returns why a number cannot be picked up, or empty if it can. */
  Optional<RuleViolation> checkChoice(int number);

  /** Picks up the number that follows a placed one, in the given direction if there is one. */
  Hand goingOn(int from, int direction);

  /** Lists the empty cells that the rules leave to a number. */
  List<Cell> openCells(int number);

  /** Tells for a number and a cell whether the one is worth offering or marking for the other. */
  BiPredicate<Integer, Cell> candidates();

  /** Lists the cells of the placed numbers between which a missing number lies. */
  default List<Cell> gapEnds(int number) {
    return List.of();
  }

  /** Returns the lines that the player has drawn, or empty if the game has none. */
  default Optional<Lines> lines() {
    return Optional.empty();
  }

  /** Tells whether a placement makes a pencil mark in another cell impossible. */
  boolean rulesOut(Placement placement, int mark, Cell cell);

  /** Says why a game that is over has ended. */
  Ending ending();

  /** Returns what to tell a player whose game has just ended. */
  List<Message> afterword();

  Lesson<M> lesson(Budget budget);

  Notice check(Budget budget);

  Notice solution(Budget budget);
}
