package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;

/** The root command: it builds the tree of commands, runs one, and turns faults into exit codes. */
@Command(
    name = "puzzle",
    description = "Play, generate, verify, solve and print Micro Sudoku and Trail puzzles.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "  puzzle play trail",
      "  puzzle play sudoku --difficulty hard --tui",
      "  puzzle generate trail --seed 7 > board.txt",
      "  puzzle verify board.txt",
      "",
      "Exit codes: 0 done; 1 a board is not ok; 2 wrong usage, or a failed read or",
      "write. Every command has its own --help."
    })
public final class PuzzleCommand extends CommandGroup {
  static final int NOT_OK = 1;
  static final int FAILED = 2;

  private PuzzleCommand() {}

  public static int run(Streams streams, String... args) {
    try {
      warnOfLostCharacters(streams, args);
      int code = parseAndRun(streams, withHelpAsOption(args));
      streams.flush();
      return code;
    } catch (Streams.PipeClosed closed) {
      return 0;
    } catch (ParameterException usage) {
      UsageErrors.report(usage, streams);
    } catch (Failure failure) {
      flushWhatIsLeft(streams);
      streams.error(String.valueOf(failure.getMessage()));
      return failure instanceof Failure.NotOk ? NOT_OK : FAILED;
    } catch (OutOfMemoryError full) {
      streams.error("Out of memory. Ask for fewer puzzles at once, or set JAVA_OPTS=-Xmx2g.");
    } catch (RuntimeException bug) {
      streams.error("Internal error: " + bug);
    }
    return FAILED;
  }

  /** Java puts U+FFFD in place of the bytes of an argument that it could not decode. */
  private static void warnOfLostCharacters(Streams streams, String[] args) {
    for (String argument : args) {
      if (argument.indexOf('\uFFFD') >= 0) {
        streams.warn(
            "The argument '%s' has characters that this locale cannot read. Set LC_ALL to an installed locale with their encoding."
                .formatted(argument));
      }
    }
  }

  /** Takes "help play" as "play --help". */
  private static String[] withHelpAsOption(String[] args) {
    if (args.length == 0 || !args[0].equals("help")) {
      return args;
    }
    String[] moved = Arrays.copyOfRange(args, 1, args.length + 1);
    moved[args.length - 1] = "--help";
    return moved;
  }

  private static void flushWhatIsLeft(Streams streams) {
    try {
      streams.flush();
    } catch (Failure | Streams.PipeClosed alreadyFailed) {
      // The first failure is the one to report.
    }
  }

  private static int parseAndRun(Streams streams, String[] args) {
    List<CommandLine> chain = tree(List.of(args)).parseArgs(args).asCommandLineList();
    CommandLine command = chain.get(chain.size() - 1);
    for (CommandLine level : chain) {
      if (level.isUsageHelpRequested()) {
        streams.print(command.getUsageMessage(streams.terminals().styled() ? Ansi.ON : Ansi.OFF));
        return 0;
      }
      if (level.isVersionHelpRequested()) {
        String version = PuzzleCommand.class.getPackage().getImplementationVersion();
        streams.println("puzzle " + (version == null ? "(not packaged)" : version));
        return 0;
      }
    }
    return command.<BaseCommand>getCommand().run(streams, command);
  }

  /** Builds only the command that the arguments name, or else all. Building one slows the start. */
  static CommandLine tree(List<String> args) {
    return withSubcommands(new PuzzleCommand(), args).setExpandAtFiles(false);
  }

  private static CommandLine withSubcommands(BaseCommand command, List<String> args) {
    CommandLine line = new CommandLine(command);
    // Each chapter of a book repeats options.
    line.setOverwrittenOptionsAllowed(command instanceof BookCommand);
    if (command instanceof CommandGroup group) {
      boolean named = !args.isEmpty() && group.names().contains(args.get(0));
      for (String name : named ? args.subList(0, 1) : group.names()) {
        List<String> rest = named ? args.subList(1, args.size()) : List.of();
        line.addSubcommand(name, withSubcommands(group.subcommand(name), rest));
      }
    }
    return line;
  }

  @Override
  List<String> names() {
    return List.of(
        "play",
        "generate",
        "verify",
        "solve",
        "convert",
        "book",
        "dailies",
        "web",
        "site",
        "completion");
  }

  @Override
  BaseCommand subcommand(String name) {
    return switch (name) {
      case "play" -> new PlayCommand();
      case "generate" -> new GenerateCommand();
      case "verify" -> new VerifyCommand();
      case "solve" -> new SolveCommand();
      case "convert" -> new ConvertCommand();
      case "book" -> new BookCommand();
      case "dailies" -> new DailiesCommand();
      case "web" -> new WebCommand();
      case "site" -> new SiteCommand();
      default -> new CompletionCommand();
    };
  }
}
