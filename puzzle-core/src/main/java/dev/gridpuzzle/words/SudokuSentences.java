package dev.gridpuzzle.words;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.internal.Lists;
import java.util.List;

/** Words the hints of Micro Sudoku, whose rows and columns count from 0. */
public final class SudokuSentences {
  public static final Claim.Wording WORDING =
      (claim, language, notation) -> of(claim).in(language, notation);

  private SudokuSentences() {}

  private static Message of(Claim claim) {
    List<Integer> numbers = claim.numbers();
    List<Cell> subjects = claim.cells(Role.SUBJECT);
    Phrase own = Phrase.of(claim.code());
    return switch (claim.code()) {
      case "sudoku.nothing-fits" -> own.with("numbers", anyOf(numbers));
      case "sudoku.starves" ->
          placing(own, claim, Role.RULED_OUT).with("other", cell(subjects.get(0)));
      case "sudoku.narrows" ->
          placing(own, claim, Role.RULED_OUT)
              .with("other", cell(subjects.get(0)))
              .with("numbers", anyOf(numbers.subList(1, numbers.size())));
      case "sudoku.crowds" ->
          placing(own, claim, Role.RULED_OUT).withCount("count", subjects.size());
      case "sudoku.wins", "sudoku.takes-nothing" -> placing(own, claim, Role.FILLED);
      case "sudoku.tightest" ->
          own.with("numbers", Phrase.and(Lists.map(numbers, Phrase::item)))
              .withCount("count", numbers.size())
              .with("cell", cell(subjects.get(0)));
      case "sudoku.keeps-open" -> own.withCount("count", numbers.size());
      case "sudoku.hopeless", "sudoku.nudge.cell" -> own.with("cell", cell(subjects.get(0)));
      default -> own;
    };
  }

  private static Phrase placing(Phrase phrase, Claim claim, Role role) {
    return phrase
        .withNumber("number", claim.numbers().get(0))
        .with("cell", cell(claim.cells(role).get(0)));
  }

  private static Message anyOf(List<Integer> numbers) {
    return Phrase.or(Lists.map(numbers, Phrase::item));
  }

  public static Message cell(Cell cell) {
    return Phrase.of("cell").withCount("row", cell.row()).withCount("column", cell.column());
  }

  /** Words a placement or a pass, by the keys that start with a prefix. */
  public static Phrase move(String prefix, Move move) {
    return move instanceof Placement place
        ? Phrase.of(prefix + ".place")
            .withNumber("number", place.number())
            .with("cell", cell(place.cell()))
        : Phrase.of(prefix + ".pass");
  }

  /** Writes a chance to a tenth of a per cent, but never rounds it to 0 or to 100. */
  public static Message percent(double chance) {
    long tenths = Math.round(chance * 1000);
    if (tenths == 1000) {
      return Phrase.of(chance < 1 ? "percent.nearly-all" : "percent.all");
    }
    if (tenths == 0) {
      return Phrase.of(chance > 0 ? "percent.nearly-none" : "percent.none");
    }
    return Phrase.of("percent").withCount("whole", tenths / 10).withCount("tenth", tenths % 10);
  }
}
