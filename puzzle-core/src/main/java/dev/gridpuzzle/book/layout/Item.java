package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.draw.Extent;
import dev.gridpuzzle.book.draw.Figure;
import dev.gridpuzzle.book.draw.PackedTrail;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.words.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle on its way to a page.
 *
 * @param solution null where no answer is printed, or none was found
 * @param number its number on loose sheets; a book counts its puzzles itself
 * @param hasSeveralSolutions true if the answer is to say that it is not the only one
 * @param halfStars its level if that is shown as stars, and otherwise 0
 */
public record Item(
    PackedTrail trail,
    Notation notation,
    String label,
    @Nullable Board solution,
    int number,
    boolean hasSeveralSolutions,
    int halfStars) {

  public static Item of(
      PackedTrail trail, Notation notation, String label, @Nullable Board solution) {
    return new Item(trail, notation, Prose.printable(label), solution, 0, false, 0);
  }

  /** Takes an example, which is known to have a solution. */
  static Item solved(TrailPuzzle example, Notation notation) {
    Board solution = TrailSolver.complete(TrailState.of(example)).orElseThrow();
    return of(PackedTrail.of(example), notation, "", solution);
  }

  public Item onSheet(int printedNumber, boolean several) {
    return new Item(trail, notation, label, solution, printedNumber, several, halfStars);
  }

  public Item withHalfStars(int halves) {
    return new Item(trail, notation, label, solution, number, hasSeveralSolutions, halves);
  }

  /** Returns what must be said above its answer, which is nothing for a sound puzzle. */
  String warning(Style style) {
    if (solution == null) {
      return style.say("page.no-solution");
    }
    return hasSeveralSolutions ? style.say("page.several-solutions") : "";
  }

  Variant variant() {
    return trail.variant();
  }

  /** Lists each variant of some puzzles once. */
  public static List<Variant> variantsOf(List<Item> items) {
    return Lists.filter(
        List.of(Variant.values()), variant -> Lists.any(items, item -> item.variant() == variant));
  }

  int lastNumber() {
    return trail.lastNumber();
  }

  /** Counts the border too, which only a puzzle with clues is drawn with. */
  public Extent extent() {
    return trail.extent(trail.hasClues());
  }

  /** Widens a cell that would do for two digits, if this puzzle has three. */
  double cellOfAtLeast(double cell, Style style) {
    return trail.hasThreeDigits() ? Math.max(cell, style.threeDigitCell()) : cell;
  }

  double smallestCell(Style style) {
    return cellOfAtLeast(style.smallestCell(), style);
  }

  /** Adds the two ends of the path, as the values "first" and "last". */
  Phrase withRange(Phrase phrase) {
    return phrase.withNumber("first", 1).withNumber("last", lastNumber());
  }

  Board givens() {
    return trail.puzzle().givens();
  }

  /** The solution, or the givens if there is none. */
  Board answer() {
    return solution == null ? givens() : solution;
  }

  Figure showing(Board board, Style style) {
    return showing(board, style.smallestDigits().size(), List.of());
  }

  public Figure showing(Board board, double smallestText, List<Cell> tinted) {
    return new Figure(trail, board, notation, trail.hasClues(), true, smallestText, tinted);
  }

  /**
   * Leaves out the border and the line, which would crowd small cells. The path's ends are shaded.
   */
  public Figure compact(Board board, double smallestText) {
    List<Cell> ends =
        Lists.filter(
            board.cells(),
            cell -> board.numberAt(cell) == 1 || board.numberAt(cell) == lastNumber());
    return new Figure(trail, board, notation, false, false, smallestText, ends);
  }

  /** Makes a page that holds this grid and nothing else. Two digits may be as small as is asked. */
  public Page alone(Board board, double cell, Style style) {
    boolean limited = style.largePrint() || trail.hasThreeDigits();
    if (limited && cell < smallestCell(style)) {
      throw doesNotFit(style);
    }
    Page page = new Page();
    page.figure(limited ? showing(board, style) : showing(board, 0, List.of()), 0, 0, cell);
    return page;
  }

  IllegalArgumentException doesNotFit(Style style) {
    double millimetres = smallestCell(style) * 25.4 / 72;
    int width = (int) Math.ceil(extent().across() * millimetres);
    int height = (int) Math.ceil(extent().down() * millimetres);
    String need = ", whose grid alone needs " + width + " by " + height + " mm";
    return style.noRoomFor("a puzzle of " + trail.sizeName() + need, "a smaller board");
  }
}
