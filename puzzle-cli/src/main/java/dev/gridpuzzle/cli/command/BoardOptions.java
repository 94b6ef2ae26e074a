package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.orRefuse;
import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.ShapeFile;
import dev.gridpuzzle.trail.Shape;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.Variant;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that choose the board of a generated trail, and how its givens lie. */
final class BoardOptions {
  private static final int SIZE_WITH_BORDER = 5;
  private static final int SIZE_WITHOUT_BORDER = 9;
  private static final int SIZE_OF_A_SHAPE = 11;

  /**
   * What {@code --size} says. One number alone makes a hexagon of hexagons, and two a honeycomb.
   */
  record Size(int width, int height, boolean oneNumber) {
    Size(int side) {
      this(side, side, true);
    }

    @Override
    public String toString() {
      return oneNumber ? Integer.toString(width) : width + "x" + height;
    }
  }

  static final class Sizes implements ITypeConverter<Size> {
    @Override
    public Size convert(String word) {
      Matcher size =
          Pattern.compile("\\s*([0-9]{1,9})\\s*(?:[xX\\u00d7]\\s*([0-9]{1,9})\\s*)?").matcher(word);
      if (!size.matches()) {
        throw new TypeConversionException("'" + word + "' is not a size such as 9 or 12x8.");
      }
      int width = Integer.parseInt(size.group(1));
      return size.group(2) == null
          ? new Size(width)
          : new Size(width, Integer.parseInt(size.group(2)), false);
    }
  }

  @Option(
      names = "--size",
      paramLabel = "N|WxH",
      order = 10,
      converter = Sizes.class,
      description =
          "The inner grid: sides from 2 to 50, and width times height under 1,000 (default: 5 with border, 9 without, 11 for a shape). For hex, N is a hexagon of N rows, and WxH a honeycomb.")
  @Nullable Size size;

  @Option(
      names = "--shape",
      paramLabel = "NAME|FILE",
      order = 10,
      completionCandidates = Choices.Shapes.class,
      description =
          "One of ${COMPLETION-CANDIDATES}; or a file with a . for each cell and an X for each hole.")
  @Nullable String shape;

  @Option(
      names = "--holes",
      paramLabel = "N",
      order = 10,
      description = "Leave out this many random cells, up to a third of all.")
  @Nullable Integer holes;

  @Option(
      names = "--symmetric",
      order = 10,
      description = "Place the givens, and any random holes, symmetrically.")
  @Nullable Boolean symmetric;

  @Option(
      names = "--hide-ends",
      order = 10,
      description = "Give neither the first number nor the last.")
  @Nullable Boolean hideEnds;

  /** Names the options that are given. */
  List<String> given() {
    List<String> names = new ArrayList<>();
    Optional.ofNullable(size).ifPresent(any -> names.add("--size"));
    Optional.ofNullable(shape).ifPresent(any -> names.add("--shape"));
    Optional.ofNullable(holes).ifPresent(any -> names.add("--holes"));
    Optional.ofNullable(symmetric).ifPresent(any -> names.add("--symmetric"));
    Optional.ofNullable(hideEnds).ifPresent(any -> names.add("--hide-ends"));
    return names;
  }

  /** Takes what these options leave open from others. A drawn shape has a size of its own. */
  void inherit(BoardOptions all) {
    boolean isDrawn = shape != null && builtIn(shape).isEmpty();
    size = size == null && !isDrawn ? all.size : size;
    shape = shape == null ? all.shape : shape;
    holes = holes == null ? all.holes : holes;
    symmetric = symmetric == null ? all.symmetric : symmetric;
    hideEnds = hideEnds == null ? all.hideEnds : hideEnds;
  }

  /** Makes a generator. Without a variant, it has a border unless it has a shape or holes. */
  TrailGenerator generator(@Nullable Variant variant) {
    boolean hasHoles = holes != null && holes != 0;
    TrailGenerator whole =
        shape != null
            ? shaped(shape, variant)
            : plain(variant != null ? variant : hasHoles ? Variant.HIDOKU : Variant.EDGES);
    int count = holes == null ? 0 : holes;
    return withGivens(orRefuse("--holes " + count + ": %s.", () -> whole.withHoles(count)));
  }

  TrailGenerator withGivens(TrailGenerator board) {
    return orRefuse(
        "--symmetric: %s.",
        () ->
            board
                .withSymmetricGivens(symmetric != null && symmetric)
                .withHiddenEnds(hideEnds != null && hideEnds));
  }

  private TrailGenerator plain(Variant variant) {
    Size chosen = sizeOr(variant == Variant.EDGES ? SIZE_WITH_BORDER : SIZE_WITHOUT_BORDER);
    return orRefuse(
        "--size " + chosen + ": %s.",
        () ->
            chosen.oneNumber
                ? TrailGenerator.of(variant, chosen.width)
                : TrailGenerator.of(variant, chosen.width, chosen.height));
  }

  private TrailGenerator shaped(String name, @Nullable Variant variant) {
    String refusal = "--shape " + name.replace("%", "%%") + ": %s.";
    Shape builtIn = builtIn(name).orElse(null);
    if (builtIn == null) {
      Board drawn = read(name, variant == Variant.HEX);
      Variant rules = variant == null ? Variant.HIDOKU : variant;
      refuseIf(
          size != null, "--size contradicts --shape " + name + ": the drawing has its own size.");
      return orRefuse(refusal, () -> TrailGenerator.of(rules, drawn));
    }
    Size chosen = sizeOr(SIZE_OF_A_SHAPE);
    Variant rules =
        variant != null ? variant : builtIn == Shape.HONEYCOMB ? Variant.HEX : Variant.HIDOKU;
    return orRefuse(refusal, () -> TrailGenerator.of(rules, builtIn, chosen.width, chosen.height));
  }

  private static Board read(String name, boolean hexagons) {
    try {
      return ShapeFile.read(name, hexagons);
    } catch (NoSuchFileException unknown) {
      throw new Failure(
          "--shape %s is no file, and is not one of %s."
              .formatted(name, String.join(", ", new Choices.Shapes())),
          unknown);
    } catch (IOException failed) {
      throw Failure.cannot("read " + name, failed);
    }
  }

  private static Optional<Shape> builtIn(String name) {
    return Stream.of(Shape.values()).filter(one -> one.label().equalsIgnoreCase(name)).findAny();
  }

  private Size sizeOr(int side) {
    return size == null ? new Size(side) : size;
  }
}
