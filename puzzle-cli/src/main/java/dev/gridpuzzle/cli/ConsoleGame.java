package dev.gridpuzzle.cli;

import dev.gridpuzzle.cli.command.PuzzleCommand;
import dev.gridpuzzle.cli.io.Streams;

/** The program's entry point. */
public final class ConsoleGame {
  private ConsoleGame() {}

  public static void main(String[] args) {
    System.exit(PuzzleCommand.run(Streams.system(), args));
  }
}
