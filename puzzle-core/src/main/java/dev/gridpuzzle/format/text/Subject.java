package dev.gridpuzzle.format.text;

/** The puzzle that a text seems to be about. */
public enum Subject {
  TRAIL,
  SUDOKU,
  UNKNOWN
}
