package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.draw.Figure;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle on its way to a page. It keeps only the picture, which takes a fifth of the memory of a
 * {@link TrailPuzzle}.
 *
 * @param solution null where no answer is printed, or none was found
 */
public record Item(
    Board picture, boolean hasClues, Notation notation, String label, @Nullable Board solution) {

  public static Item of(
      TrailPuzzle puzzle, Notation notation, String label, @Nullable Board solution) {
    return new Item(
        puzzle.picture(), puzzle.hasClues(), notation, Prose.printable(label), solution);
  }

  int size() {
    return picture.rows() - 2;
  }

  int lastNumber() {
    return size() * size();
  }

  /** Counts the border too, which only a puzzle with clues is drawn with. */
  public int cellsAcross() {
    return size() + (hasClues ? 2 : 0);
  }

  /** Such as "5x5", for a message. */
  String sizeName() {
    return size() + "x" + size();
  }

  Board givens() {
    int[] numbers = new int[lastNumber()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = picture.numberAt(i / size() + 1, i % size() + 1);
    }
    return Board.of(size(), size(), numbers);
  }

  /** The solution, or the givens if there is none. */
  Board answer() {
    return solution == null ? givens() : solution;
  }

  Figure showing(Board board, Style style) {
    return new Figure(picture, board, notation, hasClues, true, style.smallestText(), List.of());
  }

  static Item widest(List<Item> items) {
    Item widest = items.get(0);
    for (Item item : items) {
      widest = item.cellsAcross() > widest.cellsAcross() ? item : widest;
    }
    return widest;
  }

  static Item largest(List<Item> items) {
    Item largest = items.get(0);
    for (Item item : items) {
      largest = item.size() > largest.size() ? item : largest;
    }
    return largest;
  }
}
