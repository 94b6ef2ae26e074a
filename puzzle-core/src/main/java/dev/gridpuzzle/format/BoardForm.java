package dev.gridpuzzle.format;

import dev.gridpuzzle.format.text.Form;

/**
 * What bare rows of cells stand for. {@link PuzzleReader} tells this from the cells; name it where
 * they could be two things. An id, a saved game and the ABC Path layout say it themselves.
 */
public enum BoardForm {
  /** A trail's picture: its grid inside a border of clues. */
  BORDERED("bordered"),
  /** A trail's grid alone, as Hidato and Hidoku are published. */
  BORDERLESS("borderless"),
  /** The numbers of a Micro Sudoku deal. */
  DEAL("deal"),
  /** A Micro Sudoku board. */
  THREE_BY_THREE("3x3");

  private final String label;

  BoardForm(String label) {
    this.label = label;
  }

  /** {@return the name as the command line spells it, such as {@code 3x3}} */
  public String label() {
    return label;
  }

  static BoardForm of(Form form) {
    return valueOf(form.name());
  }

  Form internal() {
    return Form.valueOf(name());
  }
}
