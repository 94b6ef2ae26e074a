package dev.gridpuzzle.trail;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.prover.Explanation;
import dev.gridpuzzle.trail.prover.Prover;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One placement and why it is forced. Its reasons rest on the board alone, never on those of
 * earlier steps. Only a {@link TrailTechnique#SEARCH} step may not be forced.
 */
public final class TrailStep implements Message {
  private final TrailTechnique technique;
  private final TrailMove.Place move;
  private final TrailPuzzle puzzle;
  private final Explanation explanation;

  TrailStep(TrailPuzzle puzzle, Prover.Finding finding) {
    this.puzzle = puzzle;
    this.move = new TrailMove.Place(finding.number(), finding.cell());
    this.explanation = finding.explanation();
    this.technique = technique(finding.grade(), explanation.reasons());
  }

  private static TrailTechnique technique(Difficulty grade, List<Reason> reasons) {
    List<String> codes = Lists.map(reasons, Reason::code);
    return switch (grade) {
      case EASY -> TrailTechnique.ONLY_CELL;
      case MEDIUM -> TrailTechnique.ONLY_NUMBER;
      case HARD -> codes.contains("trail.group") ? TrailTechnique.GROUP : TrailTechnique.NARROWING;
      case EXPERT ->
          codes.contains("trail.suppose") || codes.contains("trail.search")
              ? TrailTechnique.TRIAL
              : TrailTechnique.PATH;
      case EXTREME ->
          codes.contains("trail.search") ? TrailTechnique.SEARCH : TrailTechnique.BEYOND_GRADES;
    };
  }

  /** {@return where to look, without the answer} */
  public Reason nudge() {
    return explanation.nudge();
  }

  /** {@return why the placement is forced, in reading order; the last reason states it} */
  public List<Reason> reasons() {
    return List.copyOf(explanation.reasons());
  }

  /**
   * {@return the {@link #reasons} in parts, each of which rules something out} Up to eight reasons
   * are one part. In a longer proof, a part is a whole trial, or a few reasons outside any trial.
   */
  public List<List<Reason>> parts() {
    return explanation.parts();
  }

  Message cellName() {
    return puzzle.nameOf(move.cell());
  }

  private List<Reason.Mark> marks() {
    List<Reason.Mark> marks = new ArrayList<>();
    explanation.reasons().forEach(reason -> marks.addAll(reason.cells()));
    return marks;
  }

  /** {@return a technique of the lowest grade whose reasoning finds this placement} */
  public TrailTechnique technique() {
    return technique;
  }

  /** {@return the number and its cell, ready to play} */
  public TrailMove.Place move() {
    return move;
  }

  /** {@return the clues that the step rests on, in rising order} */
  public List<TrailClue> clues() {
    List<Cell> places = Lists.map(marks(), Reason.Mark::cell);
    return Lists.filter(puzzle.clues(), clue -> places.contains(clue.place()));
  }

  /** {@return the other cells to look at, row by row: placed numbers, and cells ruled out} */
  public List<Cell> cells() {
    Set<Cell> cells = new TreeSet<>();
    for (Reason.Mark mark : marks()) {
      if (mark.role() != Reason.Role.CLUE && mark.role() != Reason.Role.LINE) {
        cells.add(mark.cell());
      }
    }
    cells.remove(move.cell());
    return List.copyOf(cells);
  }

  /**
   * {@return what the reasons rule out before they come to the placement} Each elimination rests
   * only on the board and those before it. There is none for {@link TrailTechnique#ONLY_CELL},
   * whose message says it all.
   */
  public List<TrailElimination> eliminations() {
    return Lists.map(
        explanation.losses(),
        loss -> new TrailElimination(technique(loss), loss.number(), loss.cells(), loss.reasons()));
  }

  private static TrailTechnique technique(Explanation.Loss loss) {
    return switch (loss.reasons().get(0).code()) {
      case "trail.touch", "trail.distance", "trail.detour", "trail.colours" ->
          TrailTechnique.NARROWING;
      case "trail.group" -> TrailTechnique.GROUP;
      case "trail.suppose" -> TrailTechnique.TRIAL;
      default -> TrailTechnique.PATH;
    };
  }

  /** {@return the English that follows the eliminations and makes the placement} */
  public String message() {
    return message(Notation.NUMBERS);
  }

  /**
   * {@return the placement in one English sentence or a few, to follow the eliminations}
   *
   * @param notation how to write the board's numbers
   */
  public String message(Notation notation) {
    return in(Language.english(), notation);
  }

  /** {@return the {@link #message()} in any language} */
  @Override
  public String in(Language language, Notation notation) {
    List<String> all = explanation(language, notation);
    return all.get(all.size() - 1);
  }

  /**
   * {@return the whole step: the messages of the eliminations, each once, and then its own}
   *
   * @param notation how to write the board's numbers
   */
  public List<String> explanation(Notation notation) {
    return explanation(Language.english(), notation);
  }

  private List<String> explanation(Language language, Notation notation) {
    List<String> messages = new ArrayList<>();
    List<Reason> told = List.of();
    int count = 0;
    for (Explanation.Loss loss : explanation.losses()) {
      if (!loss.reasons().equals(told)) {
        told = loss.reasons();
        count += told.size();
        messages.add(Phrase.sentences(told).in(language, notation));
      }
    }
    List<Reason> reasons = explanation.reasons();
    messages.add(Phrase.sentences(reasons.subList(count, reasons.size())).in(language, notation));
    return List.copyOf(messages);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailStep that
        && technique == that.technique
        && move.equals(that.move)
        && explanation.equals(that.explanation);
  }

  @Override
  public int hashCode() {
    return Objects.hash(technique, move);
  }

  @Override
  public String toString() {
    return technique + ": " + message();
  }
}
