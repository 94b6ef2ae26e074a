package dev.gridpuzzle.book;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.words.Letters;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A titled run of a {@link Book}'s puzzles: your own, or ones that are generated for it. */
public final class Chapter {
  private static final int MOST_GENERATED = 100_000;

  /** Where the puzzles come from. */
  sealed interface Source {}

  record Given(List<LabelledTrail> trails) implements Source {}

  record ToGenerate(TrailGenerator generator, int count, OptionalLong firstSeed)
      implements Source {}

  final String title;
  final Source source;
  final OptionalInt perPage;
  final Notation notation;
  final boolean labels;

  private Chapter(
      String title, Source source, OptionalInt perPage, Notation notation, boolean labels) {
    this.title = Limits.title(title);
    this.source = source;
    this.perPage = perPage;
    this.notation = notation;
    this.labels = labels;
  }

  private static Chapter from(String title, Source source) {
    return new Chapter(title, source, OptionalInt.empty(), Notation.NUMBERS, true);
  }

  /**
   * {@return a chapter of your own puzzles, which keep their order}
   *
   * @param title plain text; a blank one is printed as "Puzzles"
   * @param trails the puzzles; the list is copied
   * @throws IllegalArgumentException if there is no puzzle, or the title has over 100 characters
   */
  public static Chapter of(String title, List<LabelledTrail> trails) {
    return from(title, new Given(Limits.trails(trails)));
  }

  /**
   * {@return a chapter whose puzzles are generated when the book is laid out, and sorted by rising
   * effort} Boards of over 400 cells have no effort, and are sorted by grade. It goes on from the
   * last seed that the chapters before it used.
   *
   * @param title plain text; a blank one is printed as "Puzzles"
   * @param generator the board, and the level or grade
   * @param count how many puzzles, from 1 to 100,000
   * @throws IllegalArgumentException if the count is out of range, or the title has over 100
   *     characters
   */
  public static Chapter generated(String title, TrailGenerator generator, int count) {
    return generated(title, generator, count, OptionalLong.empty());
  }

  /**
   * {@return a generated chapter that begins at its own seed, whatever earlier chapters used}
   *
   * @param title plain text; a blank one is printed as "Puzzles"
   * @param generator the board, and the level or grade
   * @param count how many puzzles, from 1 to 100,000
   * @param firstSeed any number
   * @throws IllegalArgumentException if the count is out of range, or the title has over 100
   *     characters
   */
  public static Chapter generated(
      String title, TrailGenerator generator, int count, long firstSeed) {
    return generated(title, generator, count, OptionalLong.of(firstSeed));
  }

  private static Chapter generated(
      String title, TrailGenerator generator, int count, OptionalLong firstSeed) {
    if (count < 1 || count > MOST_GENERATED) {
      throw new IllegalArgumentException("A chapter has from 1 to 100,000 puzzles, not " + count);
    }
    return from(title, new ToGenerate(requireNonNull(generator, "generator"), count, firstSeed));
  }

  /**
   * {@return a copy with a fixed count of puzzles on a page} Otherwise it is up to four, as the
   * page allows.
   *
   * @param perPage 1, 2, 4 or 6
   * @throws IllegalArgumentException for any other count
   */
  public Chapter withPerPage(int perPage) {
    return new Chapter(title, source, Limits.perPage(perPage), notation, labels);
  }

  /**
   * {@return a copy that prints numbers in a notation}
   *
   * @param notation the notation
   * @throws IllegalArgumentException for letters, if a puzzle has over 25 cells
   */
  public Chapter withNotation(Notation notation) {
    if (source instanceof Given given) {
      given.trails().forEach(trail -> Letters.requireReach(notation, trail.packed.lastNumber()));
    } else {
      Letters.requireReach(notation, ((ToGenerate) source).generator().lastNumber());
    }
    return new Chapter(title, source, perPage, notation, labels);
  }

  /**
   * {@return a copy with or without each puzzle's label, such as its seed and level} Labels are
   * printed by default.
   *
   * @param labels false to leave the labels out
   */
  public Chapter withLabels(boolean labels) {
    return new Chapter(title, source, perPage, notation, labels);
  }

  boolean isUntitled() {
    return Limits.isBlank(title);
  }

  /** What a message calls the chapter. */
  String name() {
    return isUntitled() ? "the untitled chapter" : "\"" + title + "\"";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Chapter that
        && title.equals(that.title)
        && source.equals(that.source)
        && perPage.equals(that.perPage)
        && notation == that.notation
        && labels == that.labels;
  }

  @Override
  public int hashCode() {
    return Objects.hash(title, source, perPage, notation, labels);
  }

  @Override
  public String toString() {
    return "Chapter[" + title + "]";
  }
}
