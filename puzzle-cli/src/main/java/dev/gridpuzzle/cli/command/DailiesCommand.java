package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.PageSize;
import dev.gridpuzzle.book.PageStyle;
import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.book.TrailPicture;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Progress;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.output.DailyFolder;
import dev.gridpuzzle.cli.output.DailyFolder.Day;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.print.Printout;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.DailyTrails;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.web.model.Daily;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
    description = "Write each day's trail and its answer as pictures, for a newspaper.",
    footer = {
      "  puzzle dailies --from 2027-01-01 --days 31 --output january",
      "  puzzle dailies --from 2027-01-01 --days 31 --seed 1887 --schedule week.txt \\",
      "      --format pdf --paper 60x120mm --output january"
    })
final class DailiesCommand extends BaseCommand {
  private static final int MOST_DAYS = 3660;

  @Option(
      names = "--from",
      paramLabel = "DATE",
      order = 1,
      converter = Dates.class,
      description = "Required: the first day, such as 2027-01-31.")
  @Nullable LocalDate from;

  @Option(
      names = "--days",
      paramLabel = "N",
      order = 2,
      description = "How many days (default: 1).")
  int days = 1;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      order = 3,
      description =
          "Required: the folder. Of its files, only those that this command wrote are replaced.")
  @Nullable File output;

  @Mixin final SeriesOptions series = new SeriesOptions();

  @Option(
      names = "--format",
      paramLabel = "png|svg|pdf",
      order = 20,
      converter = Choices.PictureFormats.class,
      completionCandidates = Choices.PictureFormats.class,
      description = "The pictures' format (default: png).")
  Format format = Format.PNG;

  @Option(
      names = "--paper",
      paramLabel = "SIZE",
      order = 21,
      converter = PaperOptions.Sizes.class,
      description =
          "Fit each puzzle into this width and height, such as 60x120mm (default: cells of 2/3 inch).")
  @Nullable PageSize paper;

  @Option(
      names = "--answer-paper",
      paramLabel = "SIZE",
      order = 22,
      converter = PaperOptions.Sizes.class,
      description =
          "The same for each answer (default: 30x30mm). One whose numbers would be under 6 points is made larger.")
  PageSize answerPaper = PageSize.ofMillimetres(30, 30);

  @Option(
      names = "--large-print",
      order = 23,
      description = "Keep all numbers at 16 points or more.")
  boolean largePrint;

  @Option(names = "--letters", order = 24, description = TrailOptions.LETTERS_HELP)
  boolean letters;

  @Option(names = "--bare", order = 25, description = "Changes nothing: each picture is cropped.")
  boolean bare;

  @Mixin final DpiOption dpi = new DpiOption();

  static final class Dates implements ITypeConverter<LocalDate> {
    @Override
    public LocalDate convert(String word) {
      if (Daily.parse(word).isEmpty()) {
        throw new TypeConversionException("'" + word + "' is not a date such as 2027-01-31.");
      }
      return LocalDate.parse(word);
    }
  }

  @Override
  int run(Streams streams, CommandLine command) {
    if (from == null || output == null) {
      return showUsage(
          streams,
          command,
          "Name the first day with --from DATE, and the folder with --output DIR.");
    }
    refuseIf(output.getPath().equals("-"), "Dailies fill a folder, so --output cannot be -.");
    refuseIf(
        days < 1 || days > MOST_DAYS, "--days is from 1 to " + MOST_DAYS + ", not " + days + ".");
    dpi.check(format);
    DailyTrails trails = series.trails();
    List<LocalDate> dates = from.datesUntil(from.plusDays(days)).toList();
    DailyFolder folder = new DailyFolder(output, format);
    folder.check(dates);
    Printout printout = new Printout(format, new FontOptions()::typeface, dpi.value(), null);

    List<Day> made = new ArrayList<>();
    try (Progress progress = new Progress(streams, "Generated", days, true)) {
      for (LocalDate date : dates) {
        made.add(day(date, trails, printout));
        progress.step();
      }
    }
    List<LocalDate> changed;
    try (Progress progress = new Progress(streams, "Drew", days, true)) {
      changed = folder.write(made, picture -> bytes(picture, printout), progress);
    }
    if (!changed.isEmpty()) {
      streams.warn(
          "From %s on, %s another puzzle in this folder. Pictures in other formats still show that one."
              .formatted(changed.get(0), Prose.count(changed.size(), "day had", "days had")));
    }
    streams.note(
        "Wrote "
            + Prose.count(days, "day", "days")
            + " to "
            + output
            + ", up to "
            + dates.get(days - 1)
            + ".");
    warnOfLargerAnswers(made, streams);
    return 0;
  }

  private Day day(LocalDate date, DailyTrails trails, Printout printout) {
    Generated<TrailPuzzle> made = orNotFound(() -> orRefuse("%s.", () -> trails.generate(date)));
    TrailPuzzle puzzle = made.puzzle();
    try {
      Notation notation = TrailOptions.notation(letters, puzzle);
      TrailPicture open = TrailPicture.of(puzzle).withNotation(notation);
      Pages picture =
          orRefuse("%s", () -> paper == null ? open.layOut() : open.layOut(style(paper)));
      Pages answer =
          TrailPicture.ofAnswer(puzzle)
              .orElseThrow(
                  () ->
                      new Failure(
                          "The search for the answer gave up. Choose a lower grade or a smaller size."))
              .withNotation(notation)
              .layOutCompact(style(answerPaper));
      printout.check(picture);
      printout.check(answer);
      OptionalInt level =
          made.level().isPresent() ? made.level() : TrailSolver.analyze(puzzle).level();
      return new Day(date, puzzle, level, picture, answer);
    } catch (Failure refused) {
      throw new Failure(date + ": " + refused.getMessage(), refused);
    }
  }

  private PageStyle style(PageSize size) {
    return PageStyle.of(size).withLargePrint(largePrint);
  }

  private static byte[] bytes(Pages picture, Printout printout) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    printout.write(picture, bytes);
    return bytes.toByteArray();
  }

  private void warnOfLargerAnswers(List<Day> made, Streams streams) {
    List<Day> larger =
        made.stream()
            .filter(
                day ->
                    day.answer().width() > answerPaper.width()
                        || day.answer().height() > answerPaper.height())
            .toList();
    if (!larger.isEmpty()) {
      Pages first = larger.get(0).answer();
      streams.warn(
          String.format(
              Locale.ROOT,
              "To stay readable, %s larger than --answer-paper. That of %s is %.0f by %.0f mm.",
              Prose.count(larger.size(), "answer is", "answers are"),
              larger.get(0).date(),
              Math.ceil(first.width() / 72 * 25.4),
              Math.ceil(first.height() / 72 * 25.4)));
    }
  }
}
