package dev.gridpuzzle.trail.setting;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.trail.model.Shapes;
import dev.gridpuzzle.trail.wide.Power;
import dev.gridpuzzle.trail.wide.Spares;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A puzzle in the making. Givens and clues belong to cells and not to numbers, so that they stay
 * where they are when the path changes. It is immutable.
 */
final class Draft {
  final Layout layout;
  final Path path;

  /** They are symmetric, and hold the ends or not, as the brief says. */
  final CellSet givens;

  /** For each place of the border, the cell whose number stands there, or {@code END}. */
  private final int[] clues;

  private Draft(Path path, CellSet chosen, int[] clues) {
    this.layout = path.layout;
    this.path = path;
    this.clues = clues;
    CellSet ends = ends();
    givens = layout.brief.endsHidden() ? chosen.minus(ends) : chosen.or(ends);
  }

  /**
   * Returns the path's ends, which are always given or always hidden, with their symmetric
   * partners. A board with a border is given only the first end.
   */
  private CellSet ends() {
    CellSet first = layout.group(path.cellOf(1));
    return layout.brief.bordered() && !layout.brief.endsHidden()
        ? first
        : first.or(layout.group(path.cellOf(path.last())));
  }

  /** Begins with random clues, and with as few givens as a power needs. */
  static Draft of(Path path, Power power, SplitMix random) {
    int[] blank = new int[path.layout.places.size()];
    Arrays.fill(blank, END);
    int[] clues = new Draft(path, CellSet.NONE, blank).withFullBorder(random).clues;
    return new Draft(path, path.layout.geometry.all(), clues).thinned(power, random);
  }

  /** Hides givens in a random order, until a power needs each that is left. */
  Draft thinned(Power power, SplitMix random) {
    List<int[]> needed =
        Spares.needed(
            withGivens(CellSet.NONE).position(), path.solution, optionalGivens(random), power);
    CellSet kept = CellSet.NONE;
    for (int[] group : needed) {
      kept = kept.or(layout.group(path.cellOf(group[0])));
    }
    Draft thinned = withGivens(kept).withFullBorder(random);
    // A new clue may make another given spare.
    return Arrays.equals(thinned.clues, clues) ? thinned : thinned.thinned(power, random);
  }

  /** Lists the numbers that could be hidden. Those with a clue come first, and so mostly go. */
  private List<int[]> optionalGivens(SplitMix random) {
    CellSet optional = givens.minus(ends());
    CellSet clued = clued(clues);
    List<int[]> groups = new ArrayList<>();
    for (int number : random.shuffledRange(1, path.last())) {
      int cell = path.cellOf(number);
      int partner = layout.partner(cell);
      if (optional.contains(cell) && partner >= cell) {
        int[] group =
            partner == cell ? new int[] {number} : new int[] {number, path.numberAt(partner)};
        groups.add(clued.contains(cell) || clued.contains(partner) ? 0 : groups.size(), group);
      }
    }
    return groups;
  }

  Draft withGivens(CellSet chosen) {
    return new Draft(path, chosen, clues);
  }

  Draft withPath(Path other) {
    return new Draft(other, givens, clues);
  }

  /** Gives a random place the number of a random cell on its line, which leaves its old place. */
  Draft withClueMoved(SplitMix random) {
    int place = random.nextInt(clues.length);
    int cell = draw(lineOf(place).minus(givens), random);
    int[] moved = clues.clone();
    for (int other = 0; other < moved.length; other++) {
      moved[other] = other == place ? cell : moved[other] == cell ? END : moved[other];
    }
    return new Draft(path, givens, moved);
  }

  /** Drops the clues of given numbers, and fills each blank place that has a number to name. */
  Draft withFullBorder(SplitMix random) {
    if (clues.length == 0) {
      return this;
    }
    int[] filled = clues.clone();
    CellSet taken = givens.or(clued(clues));
    for (int place : random.shuffledRange(0, filled.length - 1)) {
      if (filled[place] == END || givens.contains(filled[place])) {
        filled[place] = draw(lineOf(place).minus(taken), random);
        taken = filled[place] == END ? taken : taken.with(filled[place]);
      }
    }
    return new Draft(path, givens, filled);
  }

  private static CellSet clued(int[] clues) {
    CellSet cells = CellSet.NONE;
    for (int cell : clues) {
      cells = cell == END ? cells : cells.with(cell);
    }
    return cells;
  }

  private CellSet lineOf(int place) {
    return layout.geometry.line(layout.places.get(place));
  }

  /** Draws one of some cells, or returns {@code END} if there is none. */
  static int draw(CellSet cells, SplitMix random) {
    int cell = cells.first();
    for (int skip = cell == END ? 0 : random.nextInt(cells.size()); skip > 0; skip--) {
      cell = cells.after(cell);
    }
    return cell;
  }

  /** Tells whether there is anything to solve, and anything to go by. */
  boolean isPuzzle() {
    return givens.size() < path.last() && !givens.or(clued(clues)).isEmpty();
  }

  Position position() {
    CellSet[] cells = Position.anywhere(layout.geometry);
    for (int place = 0; place < clues.length; place++) {
      if (clues[place] != END) {
        cells[path.numberAt(clues[place])] = lineOf(place);
      }
    }
    for (int cell = givens.first(); cell != END; cell = givens.after(cell)) {
      cells[path.numberAt(cell)] = layout.single(cell);
    }
    return new Position(layout.geometry, cells);
  }

  /** Draws the grid with its givens, inside its border if it has one. */
  Board picture() {
    Board picture = position().toBoard();
    picture = clues.length == 0 ? picture : Shapes.framed(picture);
    for (int place = 0; place < clues.length; place++) {
      if (clues[place] != END) {
        Cell at = layout.places.get(place);
        picture =
            picture.with(new Cell(at.row() + 1, at.column() + 1), path.numberAt(clues[place]));
      }
    }
    return picture;
  }
}
