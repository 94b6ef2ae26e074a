package dev.gridpuzzle.words;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.internal.Prose;

/** Words a trail's reason in as much detail as a short sentence holds. */
public record TrailWording(CellNames names) implements Claim.Wording {
  private static final int MOST_WORDS = 30;

  @Override
  public String sentence(Claim claim, Language language, Notation notation) {
    String sentence = "";
    for (Detail detail : Detail.values()) {
      sentence =
          new TrailSentences(claim, names, detail, claim.numbers())
              .sentence()
              .in(language, notation);
      if (Prose.countWords(sentence) <= MOST_WORDS) {
        break;
      }
    }
    return sentence;
  }
}
