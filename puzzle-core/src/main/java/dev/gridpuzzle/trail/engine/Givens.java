package dev.gridpuzzle.trail.engine;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.model.Meter;

/** Chooses the given numbers of a large board, whose border cannot hold a clue for each number. */
final class Givens {
  /** A second solution usually turns up within this many steps, far sooner than trials give up. */
  private static final int QUICK_SEARCH = 200;

  private final int size;
  private final long grid;
  private final long[] solution;
  private final long[] clues;
  private final long[] position;
  private final Meter meter = Meter.standard();

  private Givens(int size, long[] clues, long[] solution) {
    this.size = size;
    this.grid = Masks.grid(size);
    this.solution = solution;
    this.clues = clues;
    this.position = clues.clone();
  }

  /** Adds enough givens to the clues for a grade to finish the puzzle, and none to spare. */
  static long[] choose(int size, long[] clues, long[] solution, Difficulty grade, SplitMix random) {
    Givens givens = new Givens(size, clues, solution);
    int[] order = random.shuffledRange(2, size * size);
    Difficulty cheapGrade = grade == Difficulty.EXPERT ? Difficulty.HARD : grade;
    givens.addUntilFinished(order, cheapGrade);
    givens.dropSpare(order, cheapGrade);
    if (grade != cheapGrade) {
      givens.dropSpare(order, grade);
    }
    return givens.position;
  }

  /** Gives a number whenever the grade is stuck. Numbers without a clue are given first. */
  private void addUntilFinished(int[] order, Difficulty grade) {
    long[] progress = position.clone();
    Grader.fills(grade, progress, solution, grid, grid, meter);
    for (boolean withClue : new boolean[] {false, true}) {
      for (int number : order) {
        if ((clues[number] != grid) == withClue && !Masks.isSingle(progress[number])) {
          position[number] = solution[number];
          progress[number] = solution[number];
          Grader.fills(grade, progress, solution, grid, grid, meter);
        }
      }
    }
  }

  /** One pass is enough: a given that was needed stays needed when others go. */
  private void dropSpare(int[] order, Difficulty grade) {
    for (int number : order) {
      if (Masks.isSingle(position[number])) {
        position[number] = clues[number];
        if (!findsAgain(number, grade)) {
          position[number] = solution[number];
        }
      }
    }
  }

  /** The grade finished with the number given, so now it only has to get as far as placing it. */
  private boolean findsAgain(int number, Difficulty grade) {
    if (grade == Difficulty.EXPERT && fitsElsewhere(number)) {
      return false;
    }
    return Grader.fills(grade, position.clone(), solution, grid, solution[number], meter);
  }

  private boolean fitsElsewhere(int number) {
    long[] elsewhere = position.clone();
    elsewhere[number] &= ~solution[number];
    return Search.run(size, elsewhere, 1, QUICK_SEARCH).count() > 0;
  }
}
