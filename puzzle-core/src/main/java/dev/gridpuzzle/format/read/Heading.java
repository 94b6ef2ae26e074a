package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.trail.Variant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A comment that says what the rows below it are: {@code # variant numbrix, size 9x9}. */
public record Heading(Variant variant, @Nullable SizeLine size) {
  private static final String START = "# variant ";
  private static final String SIZE = ", size ";

  /** A size of 0 is left out, and so is that of hexagons, whose rows differ in length. */
  public static String write(Variant variant, int width, int height) {
    return START
        + variant.label()
        + (variant == Variant.HEX || width == 0 || height == 0 ? "" : SIZE + width + "x" + height)
        + "\n";
  }

  /** Returns what a line says, or null if it is any other. */
  static @Nullable Heading of(Line line) {
    if (!line.comment().startsWith(START)) {
      return null;
    }
    // A spreadsheet adds delimiters to the line, and may change or drop its comma.
    Span words = new Span(line.whole, line.number, 0);
    List<Token> tokens = Tokenizer.tokensFrom(words, line.text.length() + START.length());
    boolean sized = tokens.size() == 3 && tokens.get(1).text().equals("size");
    SizeLine size = sized ? SizeLine.of(List.of(tokens.get(2)), tokens.get(2).span()) : null;
    Variant variant = tokens.size() == 1 || size != null ? variantOf(tokens.get(0).text()) : null;
    return variant == null ? null : new Heading(variant, size);
  }

  public static @Nullable Variant variantOf(String name) {
    try {
      return Variant.parse(name);
    } catch (IllegalArgumentException onlyAComment) {
      return null;
    }
  }
}
