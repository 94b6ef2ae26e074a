package dev.gridpuzzle;

import java.util.Map;

/**
 * The grade of a puzzle, from the easiest up. A trail is graded by the simplest kind of reasoning
 * that finishes it, and a Micro Sudoku deal by the chance that a careless player wins it.
 */
public enum Difficulty implements Message {
  /** Trail: some number always has one cell left. Deal: 90% or more. */
  EASY("easy"),
  /** Trail: also needs cells that have one number left. Deal: from 60% to under 90%. */
  MEDIUM("medium"),
  /** Trail: also needs repeated narrowing, pairs or triples. Deal: from 30% to under 60%. */
  HARD("hard"),
  /** Trail: also needs a cell ruled out by trying it. Deal: under 30%. */
  EXPERT("expert"),
  /** A trail with one solution that no lower grade finishes. It is never generated, only loaded. */
  EXTREME("extreme");

  // Spelt out, since changing case would add Unicode tables to a program for the browser.
  private final String label;

  Difficulty(String label) {
    this.label = label;
  }

  /** {@return the name in lower case, as files and the command line spell it} */
  public String label() {
    return label;
  }

  @Override
  public String in(Language language, Notation notation) {
    return language.format("grade." + label, Map.of());
  }

  /**
   * {@return the grade that has a name}
   *
   * @param label what {@link #label} gave
   * @throws IllegalArgumentException if no grade has that label
   */
  public static Difficulty parse(String label) {
    for (Difficulty grade : values()) {
      if (label.equals(grade.label)) {
        return grade;
      }
    }
    throw new IllegalArgumentException("No grade is called \"" + label + "\"");
  }
}
