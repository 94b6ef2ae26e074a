package dev.gridpuzzle.format;

import dev.gridpuzzle.Message;
import dev.gridpuzzle.format.read.BoardReader;
import dev.gridpuzzle.format.read.Found;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One board of a text: what it holds, where it starts, and how it was labelled. */
public final class PuzzleEntry {
  private final Content content;
  private final BoardReader.Entry entry;

  PuzzleEntry(BoardReader.Entry entry) {
    this.content = Contents.of(entry.found());
    this.entry = entry;
  }

  /** {@return what was read} */
  public Content content() {
    return content;
  }

  /** {@return the board's first line, from 1} */
  public long line() {
    return entry.line();
  }

  /** {@return the seed named in a comment above the board; only generating it again proves it} */
  public OptionalLong seed() {
    return entry.seed();
  }

  /** {@return the line of words directly above the board, which was passed over as its title} */
  public Optional<String> title() {
    return Optional.ofNullable(entry.title());
  }

  /**
   * {@return what the text was read as; the id of a small square is bordered, and a saved game has
   * no form}
   */
  public Optional<BoardForm> form() {
    return Optional.ofNullable(entry.found().form()).map(BoardForm::of);
  }

  /**
   * {@return the form that the text could also have, or empty if only one fits} A picture with few
   * numbers, all of them low, may keep the rules as a grid without border too.
   */
  public Optional<BoardForm> otherForm() {
    boolean doubt = entry.found() instanceof Found.Trail trail && trail.couldBeBorderless();
    return doubt ? Optional.of(BoardForm.BORDERLESS) : Optional.empty();
  }

  /**
   * {@return a sentence that names the size that was taken and another that fits, if there is one}
   * In a spreadsheet, blank rows and columns round a board may be a margin or part of the board. An
   * oblong may be a square that has lost a row, and indented rows may be hexagons.
   */
  public Optional<Message> otherReading() {
    return Optional.ofNullable(
        entry.found() instanceof Found.Trail trail ? trail.otherReading() : null);
  }

  /** {@return true for a trail that is a hidoku only because nothing said which rules hold} */
  public boolean isVariantAssumed() {
    return entry.found() instanceof Found.Trail trail && trail.variantAssumed();
  }

  private List<Object> fields() {
    return List.of(
        content, line(), seed(), title(), form(), otherForm(), otherReading(), isVariantAssumed());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PuzzleEntry that && fields().equals(that.fields());
  }

  @Override
  public int hashCode() {
    return fields().hashCode();
  }

  @Override
  public String toString() {
    return "Line " + line() + ": " + content;
  }
}
