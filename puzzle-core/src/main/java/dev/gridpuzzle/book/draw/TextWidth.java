package dev.gridpuzzle.book.draw;

import java.util.HashMap;
import java.util.Map;

/**
 * Measures text as Liberation Sans sets it, which is as wide as Helvetica and Arial. The core has
 * no fonts, so it carries the widths of the common Latin, Greek and Cyrillic characters.
 */
public final class TextWidth {
  /** Each word is a width, in hundredths of the font size, and then the characters that wide. */
  private static final String REGULAR_WIDTHS =
      """
      020' 023ijlįĵĺļłſΐίιϊіј‘’‚ 026|¦ 028!,./:;I[\\]ftÌÍÎÏìíîïĨĩĪīĬĭĮİıţŧț·ΙΪІЇї 030ľ
      034()-`r{}¡¨²³´·¸¹ŀŕŗř“”„ 036"• 037ºгѓ 038ªť 039*Ί 040°τ 042ґ 044кќ 045ĳέεζξ 046зт 047^
      049ςҐ 050JcksvxyzçýÿćĉċčĴķĸśŝşšŷźżžșγκλνЈсухѕў 052эє 053χчь 054¶в 055±÷ΰυϋύЃГпя
      056#$0123456789?L_abdeghnopqu¢£¤¥§«¯»àáâãäåèéêëðñòóôõöùúûüþāăąđēĕėęěĝğġģĥ
      056ħĹĻĽĿŁńņňŋōŏőũūŭůűųΓήδηθοόаеийнорѐёђћѝџ–€ 057ρ 058µάαβμбц 059+<=>~¬×ЌКдл 061ŉЗ
      062FTZ¿ßøďŢŤŦŹŻŽȚΖΣΤσТ 063ъ 064ЎУ 065Ξφ 066БЛЬ
      067&ABEKPSVXYÀÁÂÃÄÅÈÉÊËÝÞĀĂĄĒĔĖĘĚĶŚŜŞŠŶŸȘΆΑΒΔΕΚΛΡΥΧΫЀЁЅАВЕРХЧж 068Д 069πм 071ẞ 072ψЄЍЏИЙПЭы
      073CDHNRUwÇÐÑÙÚÛÜĆĈĊČĎĐĤĦŃŅŇŊŔŖŘŨŪŬŮŰŲŵΗΝΠНСЯ 074©®ĲЦ 075Ωю 076Ώ 077Ф
      078GOQÒÓÔÕÖØĜĞĠĢŌŎŐΌΘΟО 079Έωώ 080ΦЪ 081ш 082њ 083фщ 084Mm¼½¾ΉΜΨМ 086ΎЋ 087Ђ 089%æЫ 091љ
      092Ш 093Ж 094Щ 095WœŴ 100ÆŒ—…™ 102@ЊЮ 106Љ 108№
      """;

  private static final String BOLD_WIDTHS =
      """
      024' 028,./I\\ijl|¦ÌÍÎÏìíîïĨĩĪīĬĭĮįİıĵĺļłſΐΙΪίιϊІЇіј‘’‚ 029ї 034!()-:;[]`ft¡¨²³´·¸¹ţŧț·
      036• 037º 038ª 039*r{}ľŕŗř 040° 042гѓ 045ξτґ 046έ 047ζ 048"ŀťΊε 049тҐ 050zźżžз“”„ 051кќ
      053ς 055±÷θ 056#$0123456789J_aceksvxy¢£¤¥§«¯¶»àáâãäåçèéêëýÿāăąćĉċčēĕėęěĳĴķĸśŝşšŷșγκλν
      056Јаесухэѐёєѕў–€ 057ЃГ 058µχ 059+<=>^~¬×ΰυϋύчя 061ΓΣδнпџ
      062?FLTZbdghnopqu¿ßðñòóôõöøùúûüþđĝğġģĥħĹĻĽĿŁńņňŋōŏőŢŤŦũūŭůűųŹŻŽȚΖΤάήαβημο
      062ρόЌКТбвийорцьђћѝ 063ЎЗУ 064дл 065Ξ 067EPSVXYÈÉÊËÝÞĒĔĖĘĚŚŜŞŠŶŸȘΕΛΡΥΧΫЀЁЅЕРХ 069σ 071ŉЛЧж
      072ďΔφЄЍЏБДИЙПЬЭЯẞ 073&ABCDHKNRUÀÁÂÃÄÅÇÐÑÙÚÛÜĀĂĄĆĈĊČĎĐĤĦĶŃŅŇŊŔŖŘŨŪŬŮŰŲΆΑΒΗΚΝΠАВНСъ 074©®Цм
      076ψ 077π 078GOQwÒÓÔÕÖØĜĞĠĢŌŎŐŵΘΟО 079Ĳ 081ΨΩ 083ΌΦ 084M¼½¾ΏΜМш 085ωώщ 086ΈФыю 087Ъ 088Ћф
      089%mæЂ 091ΉЖњ 093Ύ 095WœŴ 097љ 098@Ы 100ÆŒ—…™ 101Ш 102Щ 104Ю 107Њ 110Љ 112№
      """;

  private static final int SPACE = 28;
  private static final int FIRST_FULL_WIDTH = 0x2190;
  private static final Map<Integer, Integer> REGULAR = parse(REGULAR_WIDTHS);
  private static final Map<Integer, Integer> BOLD = parse(BOLD_WIDTHS);

  private TextWidth() {}

  /** Returns the width of a line, in the unit of its font size. */
  public static double of(String text, double size, boolean bold) {
    int hundredths = 0;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      int c = text.codePointAt(i);
      Integer known = (bold ? BOLD : REGULAR).get(c);
      hundredths += known == null ? guess(c) : known;
    }
    return hundredths * size / 100;
  }

  private static int guess(int c) {
    if (c == ' ' || c == '\u00a0') {
      return SPACE;
    }
    int type = Character.getType(c);
    if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
      return 0;
    }
    return c >= FIRST_FULL_WIDTH ? 102 : type == Character.UPPERCASE_LETTER ? 85 : 62;
  }

  private static Map<Integer, Integer> parse(String table) {
    Map<Integer, Integer> widths = new HashMap<>();
    String words = table.replace('\n', ' ');
    for (int start = 0, end; (end = words.indexOf(' ', start)) > start; start = end + 1) {
      int width = Integer.parseInt(words.substring(start, start + 3));
      for (int i = start + 3; i < end; i++) {
        widths.put(words.codePointAt(i), width);
      }
    }
    return widths;
  }
}
