package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;

/**
 * The number that the player holds, ready to place.
 *
 * @param number the number, or {@link Board#EMPTY}
 * @param direction 1 while the player counts up along a trail, and -1 while down
 */
record Hand(int number, int direction) {
  static final Hand EMPTY = new Hand(Board.EMPTY, 1);

  Hand holding(int chosen) {
    return new Hand(chosen, direction);
  }
}
