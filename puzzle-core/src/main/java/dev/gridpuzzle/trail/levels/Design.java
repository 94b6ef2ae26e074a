package dev.gridpuzzle.trail.levels;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;
import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.engine.ClueLayout;
import dev.gridpuzzle.trail.engine.Grader;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.model.Meter;

/** The clues and givens for one path, while they are being changed. No given has a clue. */
final class Design {
  final int size;
  final long[] solution;

  /** The given numbers. The 1 is always among them. */
  long givens = numberBit(1);

  private final SplitMix random;
  private final ClueLayout layout;

  /** Begins with as many clues as the border holds, drawn at random. */
  Design(int size, long[] solution, SplitMix random) {
    this.size = size;
    this.solution = solution;
    this.random = random;
    layout = new ClueLayout(size, random);
    fillBorder();
  }

  Design(Design other) {
    size = other.size;
    solution = other.solution;
    givens = other.givens;
    random = other.random;
    layout = new ClueLayout(other.layout);
  }

  long notGiven() {
    return Masks.ALL >>> (64 - size * size) & ~givens;
  }

  long extraGivens() {
    return givens & ~numberBit(1);
  }

  /** Gives some numbers, and lets others have the places of their clues. */
  void give(long numbers) {
    for (long rest = numbers; rest != 0; rest &= rest - 1) {
      layout.unseat(cellOf(firstNumber(rest)));
    }
    givens |= numbers;
    fillBorder();
  }

  /** Takes a given away. It gets a clue if one of its places is free, and no other clue moves. */
  void hide(int number) {
    givens &= ~numberBit(number);
    layout.seatInFreePlace(cellOf(number));
  }

  void moveClue(int number) {
    if (!layout.move(cellOf(number))) {
      fillBorder();
    }
  }

  private void fillBorder() {
    long waiting = 0;
    for (long rest = notGiven(); rest != 0; rest &= rest - 1) {
      waiting |= layout.isSeated(cellOf(firstNumber(rest))) ? 0 : Long.lowestOneBit(rest);
    }
    while (waiting != 0 && !layout.isFull()) {
      int number = random.nextBit(waiting) + 1;
      waiting &= ~numberBit(number);
      layout.seat(cellOf(number));
    }
  }

  private int cellOf(int number) {
    return Long.numberOfTrailingZeros(solution[number]);
  }

  long[] position() {
    return layout.position(solution, givens);
  }

  /** The grade of a design that has one solution. */
  Difficulty grade() {
    return Grader.grade(size, position(), solution, Masks.grid(size), Meter.standard());
  }

  Board picture() {
    return layout.picture(solution, givens);
  }
}
