package dev.gridpuzzle.trail;

import static dev.gridpuzzle.internal.Prose.number;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Meter;
import dev.gridpuzzle.trail.engine.Propagation;
import dev.gridpuzzle.trail.engine.Singles;
import dev.gridpuzzle.trail.prover.Fact;
import dev.gridpuzzle.trail.prover.Reasoner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a placement that was found into a step: what it rests on, and its sentence. */
final class StepWriter {
  private final TrailPuzzle puzzle;
  private final long[] position;
  private final long[] open;

  StepWriter(TrailState state) {
    puzzle = state.puzzle();
    position = state.position();
    open = Singles.openCells(position);
  }

  /** Returns the next step from an unfinished state, or null if the meter runs out. */
  static @Nullable TrailStep nextStep(TrailState state, long[] solution, Meter meter) {
    Reasoner.Finding found =
        Reasoner.next(state.puzzle().size(), state.position(), solution, meter);
    if (found == null) {
      return null;
    }
    StepWriter writer = new StepWriter(state);
    return switch (found.grade()) {
      case EASY -> writer.onlyCell(found.placement());
      case MEDIUM -> writer.onlyNumber(found.placement());
      case HARD, EXPERT -> writer.afterEliminations(found.placement());
      case EXTREME -> writer.search(found.placement());
    };
  }

  /** Words an easy step in one sentence, naming only the neighbours that it needs. */
  TrailStep onlyCell(Fact placement) {
    int number = placement.number;
    long empty = Masks.grid(puzzle.size()) & ~Singles.placedCells(position);
    List<Integer> neighbours = neighboursNeeded(number, puzzle.lineOf(number) & empty);
    List<String> conditions = new ArrayList<>();
    long numbers = Propagation.numberBit(number);
    long cells = 0;
    for (int neighbour : neighbours) {
      conditions.add((isPlaced(neighbour) ? "" : "a place for ") + number(neighbour));
      cells |= open[neighbour] & Masks.touching(placement.cell);
      if (!isPlaced(neighbour)) {
        numbers |= Propagation.numberBit(neighbour);
        cells |= placedNeighbours(neighbour);
      }
    }
    String both = conditions.size() == 2 ? "both " : "";
    String condition =
        conditions.isEmpty() ? "is empty" : "is empty and touches " + both + Prose.and(conditions);
    Cell cell = Masks.first(placement.cell);
    String sentence =
        puzzle
            .clue(number)
            .map(
                clue ->
                    number(number)
                        + " must be "
                        + Wording.line(clue)
                        + ", and only "
                        + Wording.cellOnLine(cell, clue)
                        + " there "
                        + condition
                        + ".")
            .orElse(
                number(number)
                    + " has no clue, and only "
                    + Wording.cell(cell)
                    + " "
                    + condition
                    + ".");
    return step(TrailTechnique.ONLY_CELL, placement, numbers, cells, List.of(), sentence);
  }

  private List<Integer> neighboursNeeded(int number, long candidates) {
    if (Masks.isSingle(candidates)) {
      return List.of();
    }
    List<Integer> placedFirst =
        isPlaced(number + 1) && !isPlaced(number - 1)
            ? List.of(number + 1, number - 1)
            : List.of(number - 1, number + 1);
    for (int neighbour : placedFirst) {
      if (Masks.isSingle(candidates & Masks.touching(open[neighbour]))) {
        return List.of(neighbour);
      }
    }
    return placedFirst;
  }

  TrailStep onlyNumber(Fact placement) {
    return proved(TrailTechnique.ONLY_NUMBER, placement, ProofWriter.eliminations(placement));
  }

  TrailStep afterEliminations(Fact placement) {
    List<TrailElimination> eliminations = ProofWriter.eliminations(placement);
    TrailTechnique hardest = Collections.max(Lists.map(eliminations, TrailElimination::technique));
    return proved(hardest, placement, eliminations);
  }

  private TrailStep proved(
      TrailTechnique technique, Fact placement, List<TrailElimination> eliminations) {
    long numbers = 0;
    long cells = 0;
    for (Fact fact : placement.proof()) {
      numbers |= fact.others | (fact.number == 0 ? 0 : Propagation.numberBit(fact.number));
      cells |= fact.cell;
    }
    for (long rest = numbers; rest != 0; rest &= rest - 1) {
      cells |= placedNeighbours(Propagation.firstNumber(rest));
    }
    String number = number(placement.number);
    String cell = Wording.cell(Masks.first(placement.cell));
    String sentence;
    if (placement.kind == Fact.Kind.ONLY_CELL) {
      sentence = "So the only place left for " + number + " is " + cell + ".";
    } else if (eliminations.isEmpty()) {
      sentence = "The rules leave " + cell + " open to no number but " + number + ".";
    } else {
      sentence = "So the only number left for " + cell + " is " + number + ".";
    }
    return step(technique, placement, numbers, cells, eliminations, sentence);
  }

  TrailStep search(Fact placement) {
    String sentence =
        "No level of reasoning decides a cell here, but a search finds a solution with "
            + number(placement.number)
            + " in "
            + Wording.cell(Masks.first(placement.cell))
            + ".";
    return step(TrailTechnique.SEARCH, placement, 0, 0, List.of(), sentence);
  }

  private TrailStep step(
      TrailTechnique technique,
      Fact placement,
      long numbers,
      long cells,
      List<TrailElimination> eliminations,
      String sentence) {
    List<TrailClue> clues =
        Lists.filter(puzzle.clues(), clue -> (numbers & Propagation.numberBit(clue.number())) != 0);
    TrailMove.Place move = new TrailMove.Place(placement.number, Masks.first(placement.cell));
    return new TrailStep(
        technique, move, clues, Masks.cells(cells & ~placement.cell), eliminations, sentence);
  }

  private long placedNeighbours(int number) {
    return (isPlaced(number - 1) ? position[number - 1] : 0)
        | (isPlaced(number + 1) ? position[number + 1] : 0);
  }

  private boolean isPlaced(int number) {
    return Masks.isSingle(position[number]);
  }
}
