package dev.gridpuzzle;

/** Where a game stands. */
public enum Status {
  /** Moves can be played. This does not say that the game can still be won. */
  PLAYING,
  /** The board is full and keeps the rules. */
  WON,
  /** The rules ended the game before the board was full. */
  LOST
}
