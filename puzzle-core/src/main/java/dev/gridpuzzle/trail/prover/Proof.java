package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;
import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.IndexSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Deductions in reading order that lead from the board to a goal. A trial is a stretch of them from
 * a {@code SUPPOSE} to its {@code REFUTED}; trials do not nest.
 */
final class Proof {
  /** With more cells than this to rule out, it is shorter to say which are left. */
  private static final int MOST_NAMED = 3;

  /** How far a replay has come. Within a trial, {@code outside} is what was known before it. */
  private record Point(Knowledge known, @Nullable Knowledge outside) {}

  final List<Deduction> deductions;
  private final Knowledge board;
  private final Predicate<Knowledge> goal;
  private final int cost;

  private Proof(Knowledge board, List<Deduction> deductions, Predicate<Knowledge> goal) {
    this.board = board;
    this.deductions = deductions;
    this.goal = goal;
    this.cost = Lists.sum(deductions, Deduction::cost);
  }

  /** Returns the shortened proof that some entries make, or null if they do not reach the goal. */
  static @Nullable Proof of(Knowledge board, List<Round.Entry> entries, Predicate<Knowledge> goal) {
    List<Deduction> deductions = new ArrayList<>();
    gather(entries, deductions, deductions);
    return new Proof(board, deductions, goal).pruned();
  }

  /** Returns the shortened proof that a trial fails, with the earlier trials that it rests on. */
  static @Nullable Proof ofTrial(Knowledge board, int number, int cell, List<Round.Entry> entries) {
    List<Deduction> deductions = new ArrayList<>();
    List<Deduction> own = new ArrayList<>();
    own.add(Deduction.aboutTrial(Rule.SUPPOSE, number, cell));
    // Trials do not nest, so the earlier ones are told before this one begins.
    gather(entries, own, deductions);
    deductions.addAll(own);
    deductions.add(Deduction.aboutTrial(Rule.REFUTED, number, cell));
    return new Proof(board, deductions, known -> !known.cells[number].contains(cell)).pruned();
  }

  private static void gather(
      List<Round.Entry> entries, List<Deduction> direct, List<Deduction> trials) {
    for (Round.Entry entry : entries) {
      if (entry.trial() == null) {
        direct.add(entry.deduction());
      } else {
        addTrials(entry.trial(), trials);
      }
    }
  }

  /** Adds those of a proof's trials that are not yet there. */
  private static void addTrials(Proof proof, List<Deduction> deductions) {
    boolean told = false;
    for (Deduction deduction : proof.deductions) {
      told = deduction.rule() == Rule.SUPPOSE ? deductions.contains(deduction) : told;
      if (!told) {
        deductions.add(deduction);
      }
    }
  }

  int cost() {
    return cost;
  }

  Deduction lastDeduction() {
    return deductions.get(deductions.size() - 1);
  }

  /** Returns what tracing routes adds to the cost, beyond the words. */
  int checking() {
    return Lists.sum(deductions, Deduction::checking);
  }

  /** Drops each deduction or whole trial that the goal can do without, working backwards. */
  private @Nullable Proof pruned() {
    List<Point> points = points(deductions);
    if (!goal.test(points.get(deductions.size()).known())) {
      return null;
    }
    List<Deduction> kept = new ArrayList<>();
    for (int i = deductions.size() - 1; i >= 0; i--) {
      Deduction deduction = deductions.get(i);
      int first = i;
      while (deduction.rule() == Rule.REFUTED && deductions.get(first).rule() != Rule.SUPPOSE) {
        first--;
      }
      if (deduction.rule() != Rule.SUPPOSE && reachesGoal(points.get(first), kept)) {
        i = first;
      } else {
        kept.add(0, deduction);
      }
    }
    return new Proof(board, kept, goal);
  }

  /** Narrows each deduction to the cells that matter, so that its sentence names no others. */
  Proof focused() {
    List<Point> points = points(deductions);
    List<Deduction> focused = new ArrayList<>(deductions);
    for (int i = focused.size() - 1; i >= 0; i--) {
      Point point = points.get(i);
      Knowledge known = point.known();
      List<Deduction> rest = focused.subList(i, focused.size());
      Deduction deduction = rest.get(0);
      int number = deduction.number();
      Rule rule = deduction.rule();
      if (rule == Rule.ROUTE || rule == Rule.ROUTE_NEEDS) {
        CellSet required = Routes.required(known, number, deduction.mayRequire());
        fewest(point, rest, required, Deduction::withMayRequire);
        deduction = rest.get(0);
      }
      if (rule == Rule.FAR_LINES) {
        fewest(point, rest, deduction.numbers(), Deduction::withNumbers);
      } else if (rule == Rule.ROUTE_NEEDS) {
        fewest(point, rest, deduction.effect(known).cells(), Deduction::withFocus);
      } else if (rule == Rule.TOUCH || rule == Rule.DISTANCE || rule == Rule.ROUTE) {
        CellSet lost = known.cells[number].and(deduction.effect(known).cells());
        int named = fewest(point, rest, lost, Deduction::withFocus).size();
        int left = known.cells[number].minus(lost).size();
        if (left <= 1 || named >= left || named > MOST_NAMED) {
          rest.set(0, deduction);
        }
      }
    }
    Proof proof = new Proof(board, focused, goal).pruned();
    return proof == null ? this : proof;
  }

  /** Shrinks one set of the first deduction, a member at a time, while the goal is reached. */
  private <S extends IndexSet<S>> S fewest(
      Point point, List<Deduction> rest, S all, BiFunction<Deduction, S, Deduction> with) {
    S needed = all;
    for (int member = all.first(); member != END; member = all.after(member)) {
      S fewer = needed.without(member);
      rest.set(0, with.apply(rest.get(0), fewer));
      needed = reachesGoal(point, rest) ? fewer : needed;
    }
    rest.set(0, with.apply(rest.get(0), needed));
    return needed;
  }

  /** Returns the point before each deduction, and the one after the last. */
  private List<Point> points(List<Deduction> all) {
    List<Point> points = new ArrayList<>();
    points.add(new Point(board, null));
    for (int i = 0; i < all.size(); i++) {
      points.add(requireNonNull(replay(points.get(i), all.subList(i, i + 1), false)));
    }
    return points;
  }

  private boolean reachesGoal(Point from, List<Deduction> rest) {
    Point end = replay(from, rest, true);
    return end != null && goal.test(end.known());
  }

  /** If all deductions are needed, it returns null as soon as one of them shows nothing. */
  private static @Nullable Point replay(Point from, List<Deduction> deductions, boolean allNeeded) {
    if (deductions.isEmpty()) {
      return from;
    }
    Knowledge known = new Knowledge(from.known());
    Knowledge outside = from.outside();
    for (Deduction deduction : deductions) {
      boolean holds = true;
      if (deduction.rule() == Rule.SUPPOSE) {
        outside = new Knowledge(known);
      } else if (deduction.rule() == Rule.REFUTED) {
        holds = known.isContradictory();
        known = new Knowledge(requireNonNull(outside));
        outside = null;
      }
      if (!known.apply(holds ? deduction.effect(known) : Effect.NONE) && allNeeded) {
        return null;
      }
    }
    return new Point(known, outside);
  }
}
