package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.OwnedFolder;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.web.file.SiteFiles;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
    description =
        "Write a folder for a web host: the game as an app, and an element for your pages.",
    footer = {
      "  puzzle site --output puzzles",
      "  puzzle site --output puzzles --title \"Gazette Trail\" --seed 1887",
      "",
      "Then, in a page of yours:",
      "  <script type=\"module\" src=\"puzzles/grid-puzzle.js\"></script>",
      "  <grid-puzzle puzzle=\"daily\"></grid-puzzle>"
    })
final class SiteCommand extends BaseCommand {
  private static final int LONGEST_TITLE = 100;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      order = 1,
      description =
          "Required: the folder. Of its files, only those that this command wrote are replaced.")
  @Nullable File output;

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      order = 2,
      description = "The name of the app and of its daily trail.")
  String title = "";

  @Mixin final LanguageOption.ToStartIn language = new LanguageOption.ToStartIn();

  @Mixin final SeriesOptions series = new SeriesOptions();

  @Option(
      names = "--origin",
      paramLabel = "URL",
      order = 20,
      converter = Origins.class,
      description =
          "Another site that gets the events of the game in its iframes, such as https://news.example. It can be repeated.")
  List<String> origins = new ArrayList<>();

  static final class Origins implements ITypeConverter<String> {
    @Override
    public String convert(String word) {
      String origin = word.strip().toLowerCase(Locale.ROOT).replaceFirst("/$", "");
      if (!origin.matches(
          "https?://([a-z0-9._-]+|\\[[0-9a-f:]+])(:[0-9]{1,4}|:[1-5][0-9]{4}|:6[0-5][0-9]{3})?")) {
        throw new TypeConversionException(
            "'" + word + "' is not an origin such as https://news.example, without a path or a *.");
      }
      return origin;
    }
  }

  @Override
  int run(Streams streams, CommandLine command) {
    if (output == null) {
      return showUsage(streams, command, "Name the folder with --output DIR.");
    }
    refuseIf(output.getPath().equals("-"), "A site is a folder, so --output cannot be -.");
    refuseIf(
        title.length() > LONGEST_TITLE, "--title takes up to " + LONGEST_TITLE + " characters.");
    SiteFiles site =
        new SiteFiles(title.strip(), Objects.toString(language.tag, ""), series.series(), origins);
    OwnedFolder.write(output.getPath(), site.contents());
    streams.note("Put " + output + " on a web host. Its pages do not run from a disk.");
    return 0;
  }
}
