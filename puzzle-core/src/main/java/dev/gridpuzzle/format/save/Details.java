package dev.gridpuzzle.format.save;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Notation;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that a saved game holds beside its moves and marks. */
public record Details(
    Notation notation,
    @Nullable Origin origin,
    long millisPlayed,
    int hintsUsed,
    Map<String, String> notes,
    List<String> comments) {

  public static final Details NONE = new Details(Notation.NUMBERS, null, 0, 0, Map.of(), List.of());

  /** How a puzzle was generated. It is a label: loading never generates. */
  public record Origin(
      long seed, Difficulty difficulty, OptionalInt level, @Nullable String options) {}

  public Details withNotation(Notation changed) {
    return new Details(changed, origin, millisPlayed, hintsUsed, notes, comments);
  }

  public Details withOrigin(Origin changed) {
    return new Details(notation, changed, millisPlayed, hintsUsed, notes, comments);
  }

  public Details withMillisPlayed(long changed) {
    return new Details(notation, origin, changed, hintsUsed, notes, comments);
  }

  public Details withHintsUsed(int changed) {
    return new Details(notation, origin, millisPlayed, changed, notes, comments);
  }

  public Details withNotes(Map<String, String> changed) {
    Map<String, String> sorted = Collections.unmodifiableMap(new TreeMap<>(changed));
    return new Details(notation, origin, millisPlayed, hintsUsed, sorted, comments);
  }

  public Details withComments(List<String> changed) {
    return new Details(notation, origin, millisPlayed, hintsUsed, notes, List.copyOf(changed));
  }
}
