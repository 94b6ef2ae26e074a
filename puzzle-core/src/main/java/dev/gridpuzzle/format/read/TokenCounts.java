package dev.gridpuzzle.format.read;

import java.util.List;

/** How many tokens of each sort a line or some lines hold. */
final class TokenCounts {
  int all;
  int numbers;
  int dealNumbers;
  int letters;
  int emptyMarks;
  int dashes;

  /** The tokens that no board has as a cell, words among them. */
  int others;

  int words;

  /** The words such as 5x5, which one typo can make of a number. */
  int sizes;

  int characters;

  static TokenCounts of(List<TextLine> lines) {
    TokenCounts sum = new TokenCounts();
    for (TextLine line : lines) {
      sum.all += line.counts.all;
      sum.numbers += line.counts.numbers;
      sum.dealNumbers += line.counts.dealNumbers;
      sum.letters += line.counts.letters;
      sum.emptyMarks += line.counts.emptyMarks;
      sum.dashes += line.counts.dashes;
      sum.others += line.counts.others;
      sum.words += line.counts.words;
      sum.sizes += line.counts.sizes;
      sum.characters += line.counts.characters;
    }
    return sum;
  }

  void add(Token token) {
    all++;
    characters += token.text.length();
    dealNumbers += token.isDealNumber() ? 1 : 0;
    dashes += token.sign == Token.Sign.EMPTY && token.text.charAt(0) == '-' ? 1 : 0;
    if (token.isWord()) {
      words++;
      sizes += token.isSize() ? 1 : 0;
    }
    switch (token.sign) {
      case NUMBER -> numbers++;
      case LETTER -> letters++;
      case EMPTY -> emptyMarks++;
      case OTHER -> others++;
      case BLOCKED -> {}
    }
  }

  void clear() {
    all =
        numbers =
            dealNumbers = letters = emptyMarks = dashes = others = words = sizes = characters = 0;
  }

  /** Tells whether these are cells, but for a few typos. */
  boolean areMostlyCells() {
    return 2 * others < all;
  }

  /** Tells whether these are numbers from 1 to 4, but for a few typos. */
  boolean areMostlyDealNumbers() {
    return dealNumbers > 0 && 2 * dealNumbers >= all;
  }
}
