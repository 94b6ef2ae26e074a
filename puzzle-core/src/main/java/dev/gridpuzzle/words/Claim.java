package dev.gridpuzzle.words;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reason. {@link TrailSentences} or {@link SudokuSentences} words it from these fields alone. */
public record Claim(
    String code,
    List<Integer> numbers,
    List<Reason.Mark> cells,
    List<Reason> premises,
    boolean isSupposed,
    CellNames names)
    implements Reason {
  /** A sentence that would have more words than this is worded again in less detail. */
  private static final int MOST_WORDS = 30;

  public Claim {
    numbers = List.copyOf(numbers);
    cells = List.copyOf(cells);
    premises = List.copyOf(premises);
  }

  /** Makes a reason about a board of squares. */
  public Claim(
      String code,
      List<Integer> numbers,
      List<Reason.Mark> cells,
      List<Reason> premises,
      boolean isSupposed) {
    this(code, numbers, cells, premises, isSupposed, CellNames.SQUARES);
  }

  @Override
  public String in(Language language, Notation notation) {
    if (code.startsWith("sudoku.")) {
      return SudokuSentences.of(this).in(language, notation);
    }
    String sentence = "";
    for (Detail detail : Detail.values()) {
      sentence = new TrailSentences(this, detail, numbers).sentence().in(language, notation);
      if (Prose.countWords(sentence) <= MOST_WORDS) {
        break;
      }
    }
    return sentence;
  }

  /** Returns the cells that play a part for any number, each once. */
  public List<Cell> cells(Role role) {
    List<Mark> marks = Lists.filter(cells, mark -> mark.role() == role);
    return new ArrayList<>(new LinkedHashSet<>(Lists.map(marks, Mark::cell)));
  }

  public List<Cell> cells(Role role, int number) {
    return Lists.map(
        Lists.filter(cells, mark -> mark.role() == role && mark.number() == number), Mark::cell);
  }

  public List<Integer> numbers(Role role) {
    return Lists.map(Lists.filter(cells, mark -> mark.role() == role), Mark::number);
  }

  /** Only the premises' codes count: a deep comparison would revisit shared ones many times. */
  private List<Object> fields() {
    return List.of(code, numbers, cells, Lists.map(premises, Reason::code), isSupposed);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Claim that && fields().equals(that.fields());
  }

  @Override
  public int hashCode() {
    return fields().hashCode();
  }

  @Override
  public String toString() {
    return code + ": " + in(Language.english());
  }
}
