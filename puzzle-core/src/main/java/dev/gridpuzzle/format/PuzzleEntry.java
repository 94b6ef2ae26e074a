package dev.gridpuzzle.format;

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

  PuzzleEntry(Content content, long line, OptionalLong seed, @Nullable String title) {
    this.content = content;
    this.line = line;
    this.seed = seed;
    this.title = title;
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

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PuzzleEntry that
        && content.equals(that.content)
        && line == that.line
        && seed.equals(that.seed)
        && Objects.equals(title, that.title);
  }

  @Override
  public int hashCode() {
    return Objects.hash(content, line, seed, title);
  }

  @Override
  public String toString() {
    return "Line " + line + ": " + content;
  }
}
