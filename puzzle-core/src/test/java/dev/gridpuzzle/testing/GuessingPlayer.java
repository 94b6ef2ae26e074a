package dev.gridpuzzle.testing;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * A player that shares nothing with the effort model. It makes forced moves, otherwise guesses
 * among the cells of the number with fewest, and backtracks. It knows the game only by its legal
 * moves.
 */
public final class GuessingPlayer {
  private final Random random;
  private int written;

  private GuessingPlayer(long seed) {
    random = new Random(seed);
  }

  /** Returns how many numbers it writes, those that it rubs out again included. */
  public static int numbersWritten(TrailPuzzle puzzle, long seed) {
    GuessingPlayer player = new GuessingPlayer(seed);
    if (!player.wins(TrailState.of(puzzle))) {
      throw new AssertionError("No solution: " + puzzle);
    }
    return player.written;
  }

  private boolean wins(TrailState state) {
    if (state.status() == Status.WON) {
      return true;
    }
    for (TrailMove move : worthTrying(state)) {
      written++;
      if (wins(state.play(move).orElseThrow())) {
        return true;
      }
    }
    return false;
  }

  private List<TrailMove> worthTrying(TrailState state) {
    Map<Integer, List<TrailMove>> byNumber = new TreeMap<>();
    Map<Cell, List<TrailMove>> byCell = new TreeMap<>();
    for (TrailMove move : state.legalMoves()) {
      if (move instanceof Placement place) {
        byNumber.computeIfAbsent(place.number(), any -> new ArrayList<>()).add(move);
        byCell.computeIfAbsent(place.cell(), any -> new ArrayList<>()).add(move);
      }
    }
    Board board = state.board();
    long missing =
        board.cells().stream().filter(cell -> board.numberAt(cell) == Board.EMPTY).count();
    if (byNumber.size() < missing || byCell.size() < missing) {
      return List.of();
    }
    List<TrailMove> fewest =
        Collections.min(byNumber.values(), Comparator.comparingInt(List::size));
    List<TrailMove> fewestForCell =
        Collections.min(byCell.values(), Comparator.comparingInt(List::size));
    Collections.shuffle(fewest, random);
    return fewest.size() > 1 && fewestForCell.size() == 1 ? fewestForCell : fewest;
  }
}
