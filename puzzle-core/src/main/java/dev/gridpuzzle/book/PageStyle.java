package dev.gridpuzzle.book;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.draw.TextWidth;
import dev.gridpuzzle.book.layout.Style;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What all pages of a document share: their size, their language and their type. */
public final class PageStyle {
  private static final TextWidths HELVETICA = (text, bold) -> TextWidth.of(text, 1, bold);

  private final PageSize size;
  private final Language language;
  private final boolean largePrint;
  private final TextWidths widths;

  private PageStyle(PageSize size, Language language, boolean largePrint, TextWidths widths) {
    this.size = requireNonNull(size, "size");
    this.language = requireNonNull(language, "language");
    this.largePrint = largePrint;
    this.widths = requireNonNull(widths, "widths");
  }

  /**
   * {@return a style in English and ordinary type}
   *
   * @param size the size of the pages
   */
  public static PageStyle of(PageSize size) {
    return new PageStyle(size, Language.english(), false, HELVETICA);
  }

  /**
   * {@return a copy with another language for every word that you do not write yourself}
   *
   * @param language the language
   */
  public PageStyle withLanguage(Language language) {
    return new PageStyle(size, language, largePrint, widths);
  }

  /**
   * {@return a copy with or without large print, in which all text is at least 16 points} A layout
   * that cannot keep to that is refused.
   *
   * @param largePrint true for large print
   */
  public PageStyle withLargePrint(boolean largePrint) {
    return new PageStyle(size, language, largePrint, widths);
  }

  /**
   * {@return a copy whose lines are broken and fitted for another font than Helvetica} Draw such
   * pages on a surface of your own that has that font, since SVG always names Helvetica.
   *
   * @param widths the font's widths
   */
  public PageStyle withTextWidths(TextWidths widths) {
    return new PageStyle(size, language, largePrint, widths);
  }

  PageStyle withSize(PageSize size) {
    return new PageStyle(size, language, largePrint, widths);
  }

  /** {@return the size of the pages} */
  public PageSize size() {
    return size;
  }

  /** {@return the language} */
  public Language language() {
    return language;
  }

  /** {@return true if all text is at least 16 points} */
  public boolean isLargePrint() {
    return largePrint;
  }

  Style forLayout() {
    return new Style(
        size.width(),
        size.height(),
        language,
        largePrint,
        (text, points, bold) -> points * widths.width(text, bold));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PageStyle that
        && size.equals(that.size)
        && language.equals(that.language)
        && largePrint == that.largePrint
        && widths.equals(that.widths);
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, language, largePrint);
  }

  @Override
  public String toString() {
    return "PageStyle[" + size + ", " + language + (largePrint ? ", large print]" : "]");
  }
}
