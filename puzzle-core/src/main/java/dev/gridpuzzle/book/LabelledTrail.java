package dev.gridpuzzle.book;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.draw.PackedTrail;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.words.Phrase;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A trail to print, with a few words to stand above it. */
public final class LabelledTrail {
  final PackedTrail packed;
  private final Message label;
  final OptionalInt number;

  private record SeedLabel(Generated<PackedTrail> made) implements Message {
    @Override
    public String in(Language language, Notation notation) {
      return made.label(language);
    }
  }

  private LabelledTrail(PackedTrail packed, Message label, OptionalInt number) {
    this.packed = packed;
    this.label = label;
    this.number = number;
  }

  /**
   * {@return a trail labelled with your own words}
   *
   * @param puzzle the puzzle
   * @param label plain text, possibly none; a long one is set smaller, and wrapped
   */
  public static LabelledTrail of(TrailPuzzle puzzle, String label) {
    return new LabelledTrail(
        PackedTrail.of(puzzle),
        Phrase.literal(requireNonNull(label, "label")),
        OptionalInt.empty());
  }

  /**
   * {@return a trail labelled with its seed and its grade or level, in the language of the page}
   * With that label and the generator's other options, it can be made again. A {@link Book} prints
   * the level in place of a grade.
   *
   * @param generated the puzzle
   */
  public static LabelledTrail of(Generated<TrailPuzzle> generated) {
    PackedTrail packed = PackedTrail.of(generated.puzzle());
    Generated<PackedTrail> made = Generated.of(packed, generated.seed(), generated.difficulty());
    OptionalInt level = generated.level();
    return new LabelledTrail(
        packed,
        new SeedLabel(level.isPresent() ? made.withLevel(level.getAsInt()) : made),
        OptionalInt.empty());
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
    return new LabelledTrail(packed, label, OptionalInt.of(number));
  }

  /** {@return the puzzle} */
  public TrailPuzzle puzzle() {
    return packed.puzzle();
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

  /**
   * A book's reader sees a level and no grade. The seed of a puzzle that was made at a grade gives
   * another puzzle at its level, so it is called a reference.
   */
  String labelInBook(OptionalInt level, Language language) {
    if (!(label instanceof SeedLabel seeded) || seeded.made.level().isPresent()) {
      return label(language);
    }
    return Phrase.of(level.isPresent() ? "label.level-and-reference" : "label.reference")
        .withCount("level", level.orElse(0))
        .withCount("seed", seeded.made.seed())
        .in(language);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LabelledTrail that
        && packed.equals(that.packed)
        && label.equals(that.label)
        && number.equals(that.number);
  }

  @Override
  public int hashCode() {
    return Objects.hash(packed, label);
  }

  @Override
  public String toString() {
    return "LabelledTrail[" + label(Language.english()) + ": " + packed.board() + "]";
  }
}
