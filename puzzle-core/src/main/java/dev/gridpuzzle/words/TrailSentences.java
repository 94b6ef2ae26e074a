package dev.gridpuzzle.words;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Words one reason of a trail's hint. */
record TrailSentences(Claim claim, CellNames names, Detail detail, List<Integer> numbers) {
  /** More cells than this are named by their labels. */
  private static final int MOST_NAMED = 4;

  Message sentence() {
    Phrase own = Phrase.of(claim.code());
    return switch (claim.code()) {
      case "trail.touch", "trail.distance", "trail.detour" -> facts();
      case "trail.only-cell" ->
          aboutNumber(followsItsOwnFacts() ? Phrase.of("trail.only-cell.it") : own, Role.FILLED);
      case "trail.only-number" ->
          aboutNumber(claim.premises().isEmpty() ? onlyNumberAtOnce() : own, Role.FILLED);
      case "trail.suppose", "trail.search", "trail.last-number" -> aboutNumber(own, Role.FILLED);
      case "trail.last-few" -> aboutNumber(own, Role.FILLED).withSpelt(numbers.size());
      case "trail.refuted" ->
          claim.cells(Role.FILLED).isEmpty()
              ? aboutNumber(own, Role.RULED_OUT)
              : aboutNumber(Phrase.of("trail.refuted.other.v2"), Role.FILLED)
                  .with("tried", cell(claim.cells(Role.RULED_OUT).get(0)));
      case "trail.no-cell", "nudge.number", "nudge.suppose" ->
          own.withNumber("number", numbers.get(0));
      case "trail.no-number", "nudge.cell", "nudge.ways" -> own.with("cell", subject());
      case "trail.colours" -> colours(own);
      case "trail.reach" -> reach();
      case "trail.far-lines" -> farLines();
      case "trail.two-ways" -> own.with("ways", Phrase.and(ways())).with("result", holder());
      case "trail.one-empty-neighbour", "trail.no-empty-neighbour", "trail.dead-end" ->
          own.with("result", holder());
      case "trail.route", "trail.only-route" -> route();
      case "trail.no-route" -> withRun(own, 0);
      case "nudge.route" -> own.with("run", run(0));
      case "trail.route-needs" ->
          withRun(own, 0).with("cells", named(claim.cells(Role.RULED_OUT), Conjunction.AND));
      case "trail.pocket", "trail.unfillable-pocket" -> pocket(own);
      case "trail.group" ->
          own.with("numbers", all()).with("cells", named(claim.cells(Role.LEFT), Conjunction.AND));
      default -> own;
    };
  }

  private Phrase aboutNumber(Phrase phrase, Role role) {
    return phrase.withNumber("number", numbers.get(0)).with("cell", cell(claim.cells(role).get(0)));
  }

  private Phrase onlyNumberAtOnce() {
    List<Integer> tied = claim.numbers(Role.RULED_OUT);
    Message why = Phrase.of("why.clues");
    if (!tied.isEmpty()) {
      why =
          Phrase.of(claim.cells(Role.CLUE).isEmpty() ? "why.tied" : "why.tied-and-clues")
              .with("numbers", listed(tied, Conjunction.AND))
              .withCount("count", tied.size());
    }
    return Phrase.of("trail.only-number.at-once.v2").with("why", why);
  }

  private boolean followsItsOwnFacts() {
    return Lists.any(
        claim.premises(),
        premise ->
            List.of("trail.touch", "trail.distance", "trail.detour").contains(premise.code())
                && premise.numbers().get(0).equals(numbers.get(0))
                && resultRole((Claim) premise) == null);
  }

  /** Returns the role of the cells in a reason's conclusion, or null if it only states facts. */
  private static @Nullable Role resultRole(Claim told) {
    for (Role role : List.of(Role.FILLED, Role.LEFT, Role.RULED_OUT)) {
      if (!told.cells(role).isEmpty()) {
        return role;
      }
    }
    return null;
  }

  private Message subject() {
    return cell(claim.cells(Role.SUBJECT).get(0));
  }

  private Message cell(Cell cell) {
    return detail.isAtMost(Detail.SHORT) ? names.label(cell) : names.of(cell);
  }

  private Message item(int number) {
    return detail.isAtMost(Detail.BARE) ? Phrase.number(number) : Phrase.item(number);
  }

  private Message all() {
    return listed(numbers, Conjunction.AND);
  }

  private Message named(List<Cell> cells, Conjunction word) {
    if (detail == Detail.COUNTING && cells.size() > MOST_NAMED) {
      return Phrase.of("cells.counted").withSpelt(cells.size());
    }
    return detail.isAtMost(Detail.SHORT) || cells.size() > MOST_NAMED
        ? Phrase.join(Lists.map(cells, names::label), word)
        : names.of(cells, word);
  }

  /** Such as "23 is in column 3 and must touch 24, which is in row 5". */
  private Message facts() {
    int number = numbers.get(0);
    if (claim.cells(Role.OPEN, number).size() == 1) {
      return Phrase.of("facts.last-on-line")
          .withNumber("number", number)
          .with("line", line(number));
    }
    List<Message> clauses = new ArrayList<>();
    List<Message> touched = new ArrayList<>();
    List<Integer> anchors = new ArrayList<>();
    for (int other : numbers.subList(1, numbers.size())) {
      if (Math.abs(other - number) > 1) {
        anchors.add(other);
      } else {
        touched.add(neighbour(other, 2 * other - number));
      }
    }
    if (!claim.cells(Role.LINE, number).isEmpty()) {
      clauses.add(Phrase.of("fact.on-line").with("line", line(number)));
    }
    if (!touched.isEmpty()) {
      String join =
          isDescribed(numbers.get(1), number)
              ? "neighbours.after-clause"
              : isDescribed(numbers.get(numbers.size() - 1), number)
                  ? "neighbours.before-clause"
                  : "list.and";
      clauses.add(Phrase.of("fact.touches").with("neighbours", Phrase.join(touched, join, join)));
    }
    if (!anchors.isEmpty()) {
      clauses.add(distance(number, anchors.get(0), anchors.get(anchors.size() - 1)));
    }
    boolean unsaid = detail.isAtMost(Detail.BARE) && claim.cells(Role.FILLED).isEmpty();
    Role result = unsaid ? null : resultRole(claim);
    Phrase facts = Phrase.of(result == null ? "facts" : "facts.with-result");
    facts = facts.withNumber("number", number).with("facts", Phrase.and(clauses));
    return result == null ? facts : facts.with("result", result(result));
  }

  /** Says how near a number is to two placed ones, or to one if they are the same. */
  private Message distance(int number, int first, int second) {
    String key = claim.code().equals("trail.detour") ? "fact.detour" : "fact.distance";
    return Phrase.of(first == second ? key : key + ".both")
        .withNumber("other", first)
        .withSpelt(Math.abs(first - number))
        .withNumber("second", second)
        .with("secondSpelt", TrailWords.count(Math.abs(second - number)));
  }

  /** Tells whether a neighbour gets a clause of its own, such as "which is in row 5". */
  private boolean isDescribed(int neighbour, int number) {
    return !claim.cells(Role.LINE, neighbour).isEmpty()
        || !claim.cells(Role.PLACED, 2 * neighbour - number).isEmpty();
  }

  private Message neighbour(int neighbour, int beyond) {
    boolean onLine = !claim.cells(Role.LINE, neighbour).isEmpty();
    boolean touches = !claim.cells(Role.PLACED, beyond).isEmpty();
    if (!onLine && !touches) {
      return item(neighbour);
    }
    Phrase phrase =
        Phrase.of("neighbour" + (onLine ? ".on-line" : "") + (touches ? ".touching" : ""));
    phrase = phrase.with("number", item(neighbour)).withNumber("other", beyond);
    return onLine ? phrase.with("line", line(neighbour)) : phrase;
  }

  /** The clue in the corner shows which diagonal is meant, so the long name can be spared. */
  private Message line(int number) {
    List<Cell> line = claim.cells(Role.LINE, number);
    boolean diagonal =
        line.get(0).row() != line.get(1).row() && line.get(0).column() != line.get(1).column();
    return diagonal ? Phrase.of("line.own-diagonal") : TrailWords.line(line);
  }

  private Message result(Role role) {
    String key =
        role == Role.FILLED
            ? "result.filled"
            : role == Role.LEFT ? "result.left" : "result.ruled-out";
    return Phrase.of(key)
        .with(
            "cells",
            named(claim.cells(role), role == Role.LEFT ? Conjunction.OR : Conjunction.AND));
  }

  /** Names the neighbours in the order of their numbers, so that a reader can pair them. */
  private Message farLines() {
    List<Integer> clues = claim.numbers(Role.CLUE);
    Set<Integer> neighbours =
        new LinkedHashSet<>(
            Lists.map(numbers, number -> clues.contains(number - 1) ? number - 1 : number + 1));
    return Phrase.of("trail.far-lines.v2")
        .with("cell", subject())
        .with("numbers", Phrase.and(Lists.map(numbers, this::item)))
        .with("neighbours", Phrase.and(Lists.map(List.copyOf(neighbours), this::item)))
        .withCount("lines", neighbours.size())
        .withCount("count", numbers.size());
  }

  /** Says for which numbers the row and the column add up to an even sum. */
  private Message colours(Phrase own) {
    Cell placed = claim.cells(Role.PLACED).get(0);
    boolean oddOnEvenSums = (placed.row() + placed.column() + numbers.get(0)) % 2 == 1;
    return own.withNumber("number", numbers.get(0))
        .with("sum", Phrase.literal(oddOnEvenSums ? "even" : "odd"));
  }

  private Message reach() {
    boolean byClues = !claim.cells(Role.CLUE).isEmpty();
    String key = claim.premises().isEmpty() ? "trail.reach" : "trail.reach.still";
    return Phrase.of(numbers.isEmpty() ? "trail.reach.none" : key)
        .with("how", Phrase.of(byClues ? "reach.steps-and-clues" : "reach.steps"))
        .with("numbers", numbers.isEmpty() ? Phrase.literal("") : all())
        .withCount("count", numbers.size())
        .with("cells", named(claim.cells(Role.SUBJECT), Conjunction.AND));
  }

  private Message listed(List<Integer> some, Conjunction word) {
    boolean counted = detail == Detail.COUNTING && some.size() > MOST_NAMED;
    return counted
        ? Phrase.of("numbers.counted." + word.key).withSpelt(some.size())
        : TrailWords.numbers(some, word, !detail.isAtMost(Detail.BARE));
  }

  private List<Message> ways() {
    List<Message> ways = new ArrayList<>(Lists.map(claim.numbers(Role.PLACED), this::item));
    ways.addAll(Lists.map(claim.cells(Role.OPEN), this::cell));
    return ways;
  }

  private Message holder() {
    Phrase holder = Phrase.of(numbers.isEmpty() ? "holder.none" : "holder").with("cell", subject());
    return numbers.isEmpty() ? holder : holder.with("numbers", listed(numbers, Conjunction.OR));
  }

  private Message route() {
    Role result = requireNonNull(resultRole(claim));
    return withRun(Phrase.of(result == Role.RULED_OUT ? "trail.route.never" : claim.code()), 1)
        .withNumber("number", numbers.get(0))
        .with("cells", named(claim.cells(result), Conjunction.OR));
  }

  /** Such as "from 11 to 15". The index is that of its first end among the numbers. */
  private Phrase run(int index) {
    return Phrase.of("run")
        .withNumber("first", numbers.get(index))
        .withNumber("last", numbers.get(index + 1));
  }

  /** Adds a run, with the cells and clues that its routes must keep to. */
  private Phrase withRun(Phrase phrase, int index) {
    Phrase run = run(index);
    List<Cell> required = claim.cells(Role.SUBJECT);
    if (!required.isEmpty()) {
      boolean named = detail == Detail.FULL && required.size() == 1;
      run =
          Phrase.of(named ? "run.through" : "run.through-those")
              .with("run", run)
              .with("cell", subject())
              .withCount("count", required.size());
    }
    return phrase.with(
        "run", claim.cells(Role.CLUE).isEmpty() ? run : Phrase.of("run.by-clues").with("run", run));
  }

  private Message pocket(Phrase own) {
    int cells = claim.cells(Role.SUBJECT).size();
    Phrase pocket =
        Phrase.of(cells == 1 ? "pocket.one" : "pocket").withSpelt(cells).with("cell", subject());
    return numbers.isEmpty()
        ? own.with("pocket", pocket)
        : own.with("pocket", pocket).with("numbers", all()).withCount("count", numbers.size());
  }
}
