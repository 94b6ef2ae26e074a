package dev.gridpuzzle.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.trail.TrailClue;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Checks a step's reasons by brute force on sets of cells, sharing no code with the prover. Each
 * reason is checked from the board and the premises that it names, and from nothing else.
 */
public final class ReasonChecker {
  private final TrailState state;
  private final List<Reason> reasons;

  private ReasonChecker(TrailState state, List<Reason> reasons) {
    this.state = state;
    this.reasons = reasons;
  }

  /** Fails unless every reason follows, and the last one makes the move. */
  public static void check(TrailState state, List<Reason> reasons, Placement move) {
    ReasonChecker checker = new ReasonChecker(state, reasons);
    for (int i = 0; i < reasons.size(); i++) {
      try {
        checker.check(i);
      } catch (AssertionError wrong) {
        throw new AssertionError("Reason " + i + " of " + reasons + " in " + state, wrong);
      }
    }
    Reason last = reasons.get(reasons.size() - 1);
    assertThat(last.isSupposed()).isFalse();
    assertThat(last.cells()).contains(new Reason.Mark(move.cell(), Role.FILLED, move.number()));
  }

  private void check(int index) {
    Reason reason = reasons.get(index);
    Beliefs known = beliefsBefore(index);
    for (Reason.Mark mark : reason.cells()) {
      switch (mark.role()) {
        case CLUE ->
            assertThat(state.puzzle().clueAt(mark.cell()).map(TrailClue::number))
                .contains(mark.number());
        case LINE ->
            assertThat(marked(reason, Role.LINE, mark.number()))
                .isEqualTo(known.line(mark.number()));
        case PLACED -> assertThat(known.placed.get(mark.number())).isEqualTo(mark.cell());
        default -> assertThat(state.board().contains(mark.cell())).isTrue();
      }
    }
    List<Integer> numbers = reason.numbers();
    Set<Cell> subjects = marked(reason, Role.SUBJECT, 0);
    switch (reason.code()) {
      case "trail.touch", "trail.distance", "trail.detour" ->
          checkResult(reason, byNamedFacts(reason, known));
      case "trail.only-cell", "trail.last-number" ->
          checkResult(reason, known.told(numbers.get(0)));
      case "trail.no-cell" -> assertThat(known.told(numbers.get(0))).isEmpty();
      case "trail.only-number", "trail.no-number" ->
          checkCells(reason, known, (number, cell) -> true);
      case "trail.far-lines" -> {
        Set<Cell> around =
            known.beside(subjects).stream().filter(known::isEmpty).collect(Collectors.toSet());
        assertThat(marked(reason, Role.RULED_OUT, -1)).isEqualTo(subjects);
        assertThat(numbers)
            .allMatch(
                number ->
                    Stream.of(number - 1, number + 1)
                        .filter(known.missing()::contains)
                        .map(other -> marked(reason, Role.LINE, other))
                        .anyMatch(line -> !line.isEmpty() && Collections.disjoint(line, around)));
      }
      case "trail.colours" -> {
        Cell placed = known.placed.get(numbers.get(0));
        assertThat(state.puzzle().variant()).isEqualTo(Variant.NUMBRIX);
        assertThat(marked(reason, Role.OPEN, 0))
            .containsExactlyInAnyOrderElementsOf(
                state.board().cells().stream()
                    .filter(cell -> known.isEmpty(cell) && colour(cell) == colour(placed))
                    .toList());
        boolean oddOnEvenSums = colour(placed) != numbers.get(0) % 2;
        assertThat(reason.in(Language.english()))
            .contains("is " + (oddOnEvenSums ? "even" : "odd") + " for all odd");
      }
      case "trail.reach" -> checkCells(reason, known, known::canWalkTo);
      case "trail.two-ways",
          "trail.one-empty-neighbour",
          "trail.no-empty-neighbour",
          "trail.dead-end" ->
          checkWays(reason, known);
      case "trail.route", "trail.only-route", "trail.no-route", "trail.route-needs" ->
          checkRoutes(reason, known);
      case "trail.pocket", "trail.unfillable-pocket" ->
          assertThat(known.fillings(subjects))
              .isEqualTo(numbers.isEmpty() ? List.of() : List.of(numbers));
      case "trail.group" -> {
        numbers.forEach(
            number ->
                assertThat(marked(reason, Role.LEFT, number)).containsAll(known.cells(number)));
        assertThat(marked(reason, Role.LEFT, -1)).hasSameSizeAs(numbers);
      }
      case "trail.last-few" -> {
        assertThat(numbers).hasSizeLessThan(7).containsExactlyInAnyOrderElementsOf(known.missing());
        List<Map<Integer, Cell>> ways = known.routes(known.missing());
        assertThat(ways).hasSize(1);
        checkResult(reason, Set.of(ways.get(0).get(numbers.get(0))));
      }
      case "trail.suppose" -> assertThat(reason.isSupposed()).isTrue();
      case "trail.refuted" -> checkRefutation(index, known);
      default -> throw new AssertionError("No check for " + reason.code());
    }
  }

  private static int colour(Cell cell) {
    return (cell.row() + cell.column()) % 2;
  }

  private int indexOf(Reason reason) {
    return IntStream.range(0, reasons.size())
        .filter(i -> isSame(reasons.get(i), reason))
        .findFirst()
        .orElseThrow();
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean isSame(Reason first, Reason second) {
    return first == second;
  }

  /** Believes the premises, which must come earlier, and lie outside any other trial. */
  private Beliefs beliefsBefore(int index) {
    Reason reason = reasons.get(index);
    Beliefs known = new Beliefs(state);
    for (int at : reason.premises().stream().map(this::indexOf).sorted().toList()) {
      Reason premise = reasons.get(at);
      assertThat(at).isLessThan(index);
      if (premise.isSupposed()) {
        assertThat(reasons.subList(at, index)).allMatch(Reason::isSupposed);
        assertThat(reason.isSupposed() || reason.code().equals("trail.refuted")).isTrue();
      }
      if (reason.isSupposed() || !premise.isSupposed()) {
        believe(at, known);
      }
    }
    return known;
  }

  private void believe(int index, Beliefs known) {
    Reason reason = reasons.get(index);
    List<Integer> numbers = reason.numbers();
    Set<Cell> subjects = marked(reason, Role.SUBJECT, 0);
    switch (reason.code()) {
      case "trail.touch", "trail.distance", "trail.detour" -> {
        // Without a result of its own, it leads up to the conclusion that follows it.
        if (reason.cells().stream()
            .noneMatch(
                mark -> Set.of(Role.LEFT, Role.RULED_OUT, Role.FILLED).contains(mark.role()))) {
          Set<Cell> left = byNamedFacts(reason, beliefsBefore(index));
          known.ruleOut((number, cell) -> number.equals(numbers.get(0)) && !left.contains(cell));
        }
      }
      case "trail.reach",
          "trail.two-ways",
          "trail.one-empty-neighbour",
          "trail.no-empty-neighbour",
          "trail.dead-end" ->
          known.ruleOut((number, cell) -> subjects.contains(cell) && !numbers.contains(number));
      case "trail.colours" -> {
        int ofPlaced = colour(marked(reason, Role.PLACED, -1).iterator().next());
        known.ruleOut(
            (number, cell) -> (colour(cell) - ofPlaced + number - numbers.get(0)) % 2 != 0);
      }
      case "trail.pocket" ->
          known.ruleOut((number, cell) -> subjects.contains(cell) != numbers.contains(number));
      case "trail.group" ->
          known.ruleOut(
              (number, cell) ->
                  marked(reason, Role.LEFT, -1).contains(cell) && !numbers.contains(number));
      case "trail.route-needs" ->
          known.ruleOut(
              (number, cell) ->
                  marked(reason, Role.RULED_OUT, 0).contains(cell)
                      && (number < numbers.get(0) || number > numbers.get(1)));
      default -> {}
    }
    for (Reason.Mark mark : reason.cells()) {
      Set<Cell> cells = marked(reason, mark.role(), mark.number());
      switch (mark.role()) {
        case LEFT ->
            known.ruleOut((number, cell) -> number == mark.number() && !cells.contains(cell));
        case RULED_OUT ->
            known.ruleOut((number, cell) -> number == mark.number() && cells.contains(cell));
        case FILLED -> known.placed.put(mark.number(), mark.cell());
        default -> {}
      }
    }
  }

  /** Uses only the clues and placed numbers that the sentence names. */
  private static Set<Cell> byNamedFacts(Reason reason, Beliefs known) {
    int number = reason.numbers().get(0);
    Set<Cell> cells = onNamedLine(reason, known, number);
    for (int other : reason.numbers().subList(1, reason.numbers().size())) {
      Set<Cell> from = marked(reason, Role.PLACED, other);
      int steps = Math.abs(other - number);
      if (from.isEmpty()) {
        assertThat(steps).isOne();
        from = onNamedLine(reason, known, other);
        for (Cell beyond : marked(reason, Role.PLACED, 2 * other - number)) {
          from.removeIf(cell -> !known.touch(cell, beyond));
        }
      }
      cells.retainAll(
          steps == 1
              ? known.beside(from)
              : known.within(steps, from, reason.code().equals("trail.detour")));
    }
    return cells;
  }

  private static Set<Cell> onNamedLine(Reason reason, Beliefs known, int number) {
    Set<Cell> cells = known.told(number);
    Set<Cell> line = marked(reason, Role.LINE, number);
    cells.removeIf(cell -> !line.isEmpty() && !line.contains(cell));
    return cells;
  }

  /** Holds what a reason claims of its first number to the cells that are really left to it. */
  private static void checkResult(Reason reason, Set<Cell> left) {
    int number = reason.numbers().get(0);
    assertThat(left).noneMatch(marked(reason, Role.RULED_OUT, number)::contains);
    for (Role role : List.of(Role.LEFT, Role.FILLED)) {
      Set<Cell> claimed = marked(reason, role, number);
      if (!claimed.isEmpty()) {
        assertThat(claimed).containsAll(left);
      }
    }
  }

  /** Holds a reason's numbers to be all that its cells can hold. */
  private static void checkCells(
      Reason reason, Beliefs known, BiPredicate<Integer, Cell> possible) {
    Set<Cell> cells = marked(reason, Role.SUBJECT, 0);
    assertThat(cells).isNotEmpty().allMatch(known::isEmpty);
    for (Cell cell : cells) {
      assertThat(
              known.missing().stream()
                  .filter(
                      number -> known.cells(number).contains(cell) && possible.test(number, cell)))
          .isSubsetOf(reason.numbers());
    }
    for (Reason.Mark mark : reason.cells()) {
      if (mark.role() == Role.FILLED) {
        assertThat(reason.numbers()).containsExactly(mark.number());
        assertThat(cells).containsExactly(mark.cell());
      }
    }
  }

  private static void checkWays(Reason reason, Beliefs known) {
    Cell subject = marked(reason, Role.SUBJECT, 0).iterator().next();
    Set<Cell> empty = known.beside(Set.of(subject));
    empty.removeIf(cell -> !known.isEmpty(cell));
    Set<Cell> ways = new HashSet<>(empty);
    known.placed.forEach(
        (number, cell) -> {
          if (known.touch(cell, subject)
              && (known.missing().contains(number - 1) || known.missing().contains(number + 1))) {
            ways.add(cell);
          }
        });
    switch (reason.code()) {
      case "trail.two-ways" ->
          assertThat(ways)
              .hasSize(2)
              .containsAll(marked(reason, Role.PLACED, -1))
              .containsAll(marked(reason, Role.OPEN, 0));
      case "trail.dead-end" -> assertThat(ways).hasSizeLessThan(2);
      default ->
          assertThat(empty).hasSize(reason.code().equals("trail.one-empty-neighbour") ? 1 : 0);
    }
    checkCells(
        reason,
        known,
        (number, cell) ->
            Stream.of(number - 1, number + 1).filter(known.missing()::contains).count()
                <= empty.size());
  }

  private static void checkRoutes(Reason reason, Beliefs known) {
    List<Integer> ends =
        reason.numbers().subList(reason.numbers().size() - 2, reason.numbers().size());
    List<Integer> run =
        known.missing().stream()
            .filter(number -> number >= ends.get(0) && number <= ends.get(1))
            .toList();
    assertThat(known.runs()).contains(run);
    Set<Cell> required = marked(reason, Role.SUBJECT, 0);
    for (int other : known.missing()) {
      assertThat(run.contains(other) || known.cells(other).stream().noneMatch(required::contains))
          .isTrue();
    }
    List<Map<Integer, Cell>> routes =
        known.routes(run).stream().filter(route -> route.values().containsAll(required)).toList();
    switch (reason.code()) {
      case "trail.no-route" -> assertThat(routes).isEmpty();
      case "trail.route-needs" ->
          assertThat(routes)
              .allMatch(route -> route.values().containsAll(marked(reason, Role.RULED_OUT, 0)));
      default -> {
        assertThat(routes.size() <= 1 || reason.code().equals("trail.route")).isTrue();
        checkResult(
            reason,
            routes.stream()
                .map(route -> route.get(reason.numbers().get(0)))
                .collect(Collectors.toSet()));
      }
    }
  }

  private void checkRefutation(int index, Beliefs known) {
    Reason reason = reasons.get(index);
    Reason end = reasons.get(index - 1);
    List<Reason> suppositions =
        reason.premises().stream()
            .filter(premise -> premise.code().equals("trail.suppose"))
            .toList();
    int number = reason.numbers().get(0);
    assertThat(suppositions).hasSize(1);
    assertThat(reasons.subList(indexOf(suppositions.get(0)) + 1, index))
        .noneMatch(each -> each.code().equals("trail.suppose"));
    assertThat(marked(reason, Role.RULED_OUT, number))
        .isEqualTo(marked(suppositions.get(0), Role.FILLED, number));
    assertThat(
            end.numbers().isEmpty()
                || Set.of("trail.no-cell", "trail.no-route").contains(end.code()))
        .as("ends in a contradiction")
        .isTrue();
    Set<Cell> left = known.cells(number);
    left.removeAll(marked(reason, Role.RULED_OUT, number));
    checkResult(reason, left);
  }

  /** The number -1 stands for any. */
  private static Set<Cell> marked(Reason reason, Role role, int number) {
    return reason.cells().stream()
        .filter(mark -> mark.role() == role && (number < 0 || mark.number() == number))
        .map(Reason.Mark::cell)
        .collect(Collectors.toSet());
  }
}
