package dev.gridpuzzle.book;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.words.Phrase;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A trail to print, with a few words to stand above it. */
public final class LabelledTrail {
  /** A picture takes a fifth of the memory of a puzzle, and a book may hold many thousands. */
  private final Board picture;

  private final Message label;
  final OptionalInt number;

  private record SeedLabel(Generated<Board> made) implements Message {
    @Override
    public String in(Language language, Notation notation) {
      return made.label(language);
    }
  }

  private LabelledTrail(TrailPuzzle puzzle, Message label) {
    this(TrailPicture.requireDrawable(puzzle).picture(), label, OptionalInt.empty());
  }

  private LabelledTrail(Board picture, Message label, OptionalInt number) {
    this.picture = picture;
    this.label = label;
    this.number = number;
  }

  /**
   * {@return a trail labelled with your own words}
   *
   * @param puzzle the puzzle
   * @param label plain text, possibly none; a long one is set smaller, and wrapped
   * @throws IllegalArgumentException if the puzzle is no {@linkplain TrailPuzzle#isSmallSquare
   *     small square}
   */
  public static LabelledTrail of(TrailPuzzle puzzle, String label) {
    return new LabelledTrail(puzzle, Phrase.literal(requireNonNull(label, "label")));
  }

  /**
   * {@return a trail labelled with its seed and its grade or level, in the language of the page}
   * With that label, and the size and start that the grid shows, a reader can generate it again.
   *
   * @param generated the puzzle
   */
  public static LabelledTrail of(Generated<TrailPuzzle> generated) {
    TrailPuzzle puzzle = generated.puzzle();
    Generated<Board> made =
        Generated.of(puzzle.picture(), generated.seed(), generated.difficulty());
    OptionalInt level = generated.level();
    return new LabelledTrail(
        puzzle, new SeedLabel(level.isPresent() ? made.withLevel(level.getAsInt()) : made));
  }

  /**
   * {@return a copy that {@link Sheets} print under a number of your choice} Otherwise its number
   * is its place in the list. A {@link Book} always counts its puzzles itself.
   *
   * @param number 1 or more
   * @throws IllegalArgumentException if the number is lower
   */
  public LabelledTrail withNumber(int number) {
    if (number < 1) {
      throw new IllegalArgumentException("A puzzle's number is 1 or more, not " + number);
    }
    return new LabelledTrail(picture, label, OptionalInt.of(number));
  }

  /** {@return the puzzle} */
  public TrailPuzzle puzzle() {
    return TrailPuzzle.of(picture);
  }

  /**
   * {@return the label in a language}
   *
   * @param language the language of a label that was not given as text
   */
  public String label(Language language) {
    return label.in(language);
  }

  /** A worksheet shows only words that the caller wrote, so that it tells no grade. */
  String ownLabel() {
    return label instanceof SeedLabel ? "" : label(Language.english());
  }

  int lastNumber() {
    int size = picture.rows() - 2;
    return size * size;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LabelledTrail that
        && picture.equals(that.picture)
        && label.equals(that.label)
        && number.equals(that.number);
  }

  @Override
  public int hashCode() {
    return Objects.hash(picture, label);
  }

  @Override
  public String toString() {
    return "LabelledTrail[" + label(Language.english()) + ": " + picture + "]";
  }
}
