package dev.gridpuzzle.format;

import dev.gridpuzzle.Message;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One board of a text: what it holds, where it starts, and how it was labelled. */
public final class PuzzleEntry {
  private final Content content;
  private final long line;
  private final OptionalLong seed;
  private final @Nullable String title;
  private final @Nullable BoardForm form;
  private final @Nullable BoardForm otherForm;
  private final @Nullable Message otherReading;

  PuzzleEntry(
      Content content,
      long line,
      OptionalLong seed,
      @Nullable String title,
      @Nullable BoardForm form,
      @Nullable BoardForm otherForm,
      @Nullable Message otherReading) {
    this.content = content;
    this.line = line;
    this.seed = seed;
    this.title = title;
    this.form = form;
    this.otherForm = otherForm;
    this.otherReading = otherReading;
  }

  /** {@return what was read} */
  public Content content() {
    return content;
  }

  /** {@return the board's first line, from 1} */
  public long line() {
    return line;
  }

  /** {@return the seed named in a comment above the board; only generating it again proves it} */
  public OptionalLong seed() {
    return seed;
  }

  /** {@return the line of words directly above the board, which was passed over as its title} */
  public Optional<String> title() {
    return Optional.ofNullable(title);
  }

  /** {@return what the text was read as; a trail's id is bordered, and a saved game has no form} */
  public Optional<BoardForm> form() {
    return Optional.ofNullable(form);
  }

  /**
   * Names what else the text could be. A picture with few numbers, all of them low, may keep the
   * rules as a grid without border too.
   *
   * @return the form that was not chosen, or empty if only one fits
   */
  public Optional<BoardForm> otherForm() {
    return Optional.ofNullable(otherForm);
  }

  /**
   * Says that the board could also have another size. In a spreadsheet, blank rows and columns
   * round a board may be a margin or part of the board.
   *
   * @return a sentence that names the size that was taken and the other, or empty if only one fits
   */
  public Optional<Message> otherReading() {
    return Optional.ofNullable(otherReading);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PuzzleEntry that
        && content.equals(that.content)
        && line == that.line
        && seed.equals(that.seed)
        && Objects.equals(title, that.title)
        && form == that.form
        && otherForm == that.otherForm
        && Objects.equals(otherReading, that.otherReading);
  }

  @Override
  public int hashCode() {
    return Objects.hash(content, line, seed, title, form(), otherForm());
  }

  @Override
  public String toString() {
    return "Line " + line + ": " + content;
  }
}
