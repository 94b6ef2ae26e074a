package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.book.PageSize;
import dev.gridpuzzle.book.PageStyle;
import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.book.Sheets;
import java.util.List;

/**
 * How trails are to be printed as worksheets.
 *
 * @param title the heading; blank for the standard one
 * @param paper the name of a page size, such as a4
 */
public record PrintOrder(
    String title, String paper, boolean largePrint, boolean key, boolean letters) {
  /** Letter in the countries that use it, and A4 elsewhere. Tags are such as "en-US en". */
  public static String usualPaper(String languageTags) {
    String first = Texts.split(languageTags, ' ').get(0);
    String country = first.substring(first.lastIndexOf('-') + 1);
    return List.of("US", "CA", "MX", "PH", "CL", "CO").contains(country) ? "letter" : "a4";
  }

  /** Uses letters only if they reach every trail. Throws if a page is too small. */
  public Pages layOut(List<LabelledTrail> trails, Language language) {
    boolean inLetters = letters;
    for (LabelledTrail trail : trails) {
      inLetters &= Notation.LETTERS.reaches(trail.puzzle().lastNumber());
    }
    Sheets sheets =
        Sheets.worksheets(trails)
            .withAnswers(key)
            .withNotation(inLetters ? Notation.LETTERS : Notation.NUMBERS);
    return (title.isBlank() ? sheets : sheets.withTitle(title))
        .layOut(
            PageStyle.of(PageSize.parse(paper)).withLanguage(language).withLargePrint(largePrint));
  }
}
