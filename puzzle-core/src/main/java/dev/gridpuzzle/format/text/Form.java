package dev.gridpuzzle.format.text;

/** What bare cells can stand for. Callers of the public API know it as BoardForm. */
public enum Form {
  BORDERED,
  BORDERLESS,
  DEAL,
  THREE_BY_THREE
}
