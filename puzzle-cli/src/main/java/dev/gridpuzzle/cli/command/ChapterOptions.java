package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.Chapter;
import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Reading;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.format.BoardForm;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.Variant;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of one chapter of a book. */
final class ChapterOptions {
  static final String CHAPTER = "--chapter";

  @Option(
      names = CHAPTER,
      paramLabel = "TITLE",
      order = 0,
      description =
          "Begin a chapter. The options from --seed to --no-labels belong to the chapter that they follow. Before the first one, all but --board hold for every chapter.")
  String title = "";

  @Mixin final SeedOptions seeds = new SeedOptions();
  @Mixin final TrailOptions trail = new TrailOptions();

  @Option(
      names = "--count",
      paramLabel = "K",
      order = 12,
      description = "Generate this many puzzles, in rising effort.")
  @Nullable Integer count;

  @Option(
      names = "--board",
      paramLabel = "FILE",
      order = 13,
      description = "Take the trails of a file or an id, in their order. It can be repeated.")
  List<File> boards = new ArrayList<>();

  @Option(
      names = "--as",
      paramLabel = "FORM",
      order = 14,
      converter = Choices.Forms.class,
      completionCandidates = Choices.Forms.class,
      description = "Read a --board that could be two things as bordered or borderless.")
  @Nullable BoardForm form;

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      order = 14,
      converter = Choices.Variants.class,
      completionCandidates = Choices.Variants.class,
      description = ReadingOptions.VARIANT_HELP)
  @Nullable Variant variant;

  @Option(
      names = "--per-page",
      paramLabel = "1|2|4|6",
      order = 15,
      converter = Choices.PerPage.class,
      completionCandidates = Choices.PerPage.class,
      description = "Puzzles on a page (default: up to 4, as the paper allows).")
  @Nullable Integer perPage;

  @Option(names = "--letters", order = 16, description = TrailOptions.LETTERS_HELP)
  @Nullable Boolean letters;

  @Option(names = "--no-labels", order = 17, description = PaperOptions.NO_LABELS_HELP)
  @Nullable Boolean noLabels;

  /** It is made once, since that may read a shape from a file or a pipe. */
  private @Nullable TrailGenerator madeGenerator;

  private TrailGenerator generator() {
    if (madeGenerator == null) {
      madeGenerator = trail.generator(seeds, variant);
    }
    return madeGenerator;
  }

  boolean isGenerated() {
    return boards.isEmpty();
  }

  /** Tells whether an option is given that only generated puzzles can use. */
  boolean describesGenerated() {
    return count != null || !trail.given().isEmpty() || seeds.difficulty != null;
  }

  /** Such as "30 generated, 5x5, level 2". It shows if an option went to the wrong chapter. */
  String summary() {
    if (!isGenerated()) {
      return "from " + boards.stream().map(File::getPath).collect(Collectors.joining(", "));
    }
    TrailGenerator generator = generator();
    Board grid = generator.grid();
    String board =
        grid.rows() * grid.columns() == generator.lastNumber() && generator.variant() != Variant.HEX
            ? grid.columns() + "x" + grid.rows()
            : generator.lastNumber() + " cells of";
    String rules = generator.variant() == Variant.EDGES ? "" : " " + generator.variant().label();
    String rank =
        trail.level != null
            ? "level " + trail.level
            : seeds.difficulty != null ? seeds.difficulty.label() : "any grade";
    return count + " generated, " + board + rules + ", " + rank;
  }

  /** Takes what this chapter leaves open from the options before the first chapter. */
  void inherit(ChapterOptions all) {
    if (isGenerated()) {
      if (trail.level == null && seeds.difficulty == null) {
        trail.level = all.trail.level;
        seeds.difficulty = all.seeds.difficulty;
      }
      trail.board.inherit(all.trail.board);
      trail.start = trail.start == null ? all.trail.start : trail.start;
      count = count == null ? all.count : count;
    }
    form = form == null ? all.form : form;
    variant = variant == null ? all.variant : variant;
    perPage = perPage == null ? all.perPage : perPage;
    letters = letters == null ? all.letters : letters;
    noLabels = noLabels == null ? all.noLabels : noLabels;
  }

  /** Takes the title as it will be printed. */
  Chapter chapter(String heading, Streams streams, Language language) {
    Chapter chapter =
        isGenerated() ? generated(heading) : Chapter.of(heading, read(streams, language));
    chapter = perPage == null ? chapter : chapter.withPerPage(perPage);
    return chapter
        .withNotation(inLetters() ? Notation.LETTERS : Notation.NUMBERS)
        .withLabels(noLabels == null || !noLabels);
  }

  private boolean inLetters() {
    return letters != null && letters;
  }

  private Chapter generated(String heading) {
    if (count == null) {
      throw new Failure(
          "Say what to print: --count for generated puzzles, or --board for your own.");
    }
    TrailGenerator generator = generator();
    TrailOptions.notation(inLetters(), generator);
    try {
      return seeds.seed == null
          ? Chapter.generated(heading, generator, count)
          : Chapter.generated(heading, generator, count, seeds.seed);
    } catch (IllegalArgumentException outOfRange) {
      throw new Failure("--count is out of range. " + outOfRange.getMessage() + ".", outOfRange);
    }
  }

  private List<LabelledTrail> read(Streams streams, Language language) {
    refuseIf(
        describesGenerated(),
        "--board contradicts --count, --level, --difficulty, --size, --start and the other options for generated puzzles. Give those a --chapter of their own.");
    return new ChapterReader(streams, language, inLetters())
        .read(boards, new Reading(form, variant));
  }
}
