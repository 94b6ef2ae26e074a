package dev.gridpuzzle.words;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reason, which is put into words from these fields alone. */
public record Claim(
    String code,
    List<Integer> numbers,
    List<Reason.Mark> cells,
    List<Reason> premises,
    boolean isSupposed,
    Wording wording)
    implements Reason {
  /** A game's way to put its reasons into words. A program loads only that of the game it uses. */
  public interface Wording {
    String sentence(Claim claim, Language language, Notation notation);
  }

  public Claim {
    numbers = List.copyOf(numbers);
    cells = List.copyOf(cells);
    premises = List.copyOf(premises);
  }

  @Override
  public String in(Language language, Notation notation) {
    return wording.sentence(this, language, notation);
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
