package dev.gridpuzzle.trail.model;

import java.util.Arrays;

/** Some cells of a board, each by its {@linkplain Geometry#indexOf index}. */
public final class CellSet extends IndexSet<CellSet> {
  public static final CellSet NONE = ofWord(0);

  private static final CellSet[] FIRST_SINGLES = new CellSet[64];

  static {
    Arrays.setAll(FIRST_SINGLES, NONE::with);
  }

  CellSet(long low, long[] high) {
    super(low, high);
  }

  public static CellSet of(int cell) {
    return cell < FIRST_SINGLES.length ? FIRST_SINGLES[cell] : NONE.with(cell);
  }

  public static CellSet ofWord(long word) {
    return new CellSet(word, NO_WORDS);
  }

  public static CellSet ofWords(long[] words, int from, int to) {
    return new CellSet(words[from], trimmed(Arrays.copyOfRange(words, from + 1, to)));
  }

  @Override
  CellSet make(long low, long[] high) {
    return new CellSet(low, high);
  }

  @Override
  int origin() {
    return 0;
  }
}
