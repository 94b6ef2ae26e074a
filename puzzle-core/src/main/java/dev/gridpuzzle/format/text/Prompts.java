package dev.gridpuzzle.format.text;

import dev.gridpuzzle.internal.Lists;
import java.util.List;
import java.util.Locale;

/**
 * What the game writes round a board, so that a copy of its screen can be read. A saved game may
 * hold such lines too, so the list can only grow.
 */
public final class Prompts {
  private static final List<String> LOWER_CASE =
      List.of(
          "enter move:",
          "enter row and column numbers:",
          "choose number (",
          "place the 1 (",
          "you got numbers ",
          "you win!!",
          "you lose!!",
          "passes left:",
          "goodbye.",
          "the input ended,",
          "arrows move",
          "arrows or click",
          "u undo ",
          "h hint ");

  private Prompts() {}

  /** Tells whether a text starts with a prompt, in any case. */
  public static boolean startsWithOne(String text) {
    return Lists.any(LOWER_CASE, text.toLowerCase(Locale.ROOT)::startsWith);
  }
}
