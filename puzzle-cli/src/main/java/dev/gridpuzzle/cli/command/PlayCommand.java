package dev.gridpuzzle.cli.command;

import picocli.CommandLine.Command;

@Command(
    description = "Play in the terminal.",
    synopsisSubcommandLabel = "(sudoku | trail)",
    footer = {"  puzzle play trail", "  puzzle play sudoku --board gameBoard.txt"})
final class PlayCommand extends CommandGroup {
  @Override
  BaseCommand subcommand(String name) {
    return name.equals("trail") ? new PlayTrail() : new PlaySudoku();
  }
}
