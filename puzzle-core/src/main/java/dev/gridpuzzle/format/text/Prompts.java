package dev.gridpuzzle.format.text;

import dev.gridpuzzle.internal.Lists;
import java.util.List;

/**
 * What the game writes round a board, so that a copy of its screen can be read. A saved game may
 * hold such lines too, so the list can only grow.
 */
public final class Prompts {
  private static final List<String> PROMPTS =
      List.of(
          "Enter move:",
          "Enter row and column numbers:",
          "Choose number (",
          "Place the 1 (",
          "You got numbers ",
          "You win!!",
          "You lose!!",
          "Passes left:",
          "Goodbye.",
          "The input ended,",
          "Arrows move",
          "Arrows or click",
          "u undo ",
          "h hint ");

  private Prompts() {}

  /** Tells whether a text starts with a prompt, in any case. */
  public static boolean startsWithOne(String text) {
    return Lists.any(PROMPTS, prompt -> text.regionMatches(true, 0, prompt, 0, prompt.length()));
  }
}
