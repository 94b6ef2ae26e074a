package dev.gridpuzzle.trail.prover;

import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.Meter;
import java.util.HashMap;
import java.util.Map;

/**
 * What all reasoning for one hint shares: the routes traced so far, and the count of its work.
 *
 * <p>On a large board, the search for a proof could take hours. So there the work counts as steps,
 * and ends at an allowance.
 */
final class Workings {
  /** The steps that one hint may spend on its proof, which take about a second. */
  private static final int ALLOWANCE = 400_000;

  /** Going through so many numbers takes about as long as a step of a search. */
  private static final int NUMBERS_PER_STEP = 1024;

  private static final int MOST_ROUTES_KEPT = 10_000;

  private final Map<Routes.Question, Routes> routes = new HashMap<>();
  private final Meter meter;

  /** What one number counts for. It is 0 on a small square, and grows with the size of a set. */
  private final int weight;

  private long work;
  private int steps;

  Workings(Geometry geometry, Meter meter) {
    this.meter = meter;
    this.weight = geometry.isSmallSquare() ? 0 : 2 + geometry.words();
  }

  Routes routes(Routes.Question question) {
    if (routes.size() > MOST_ROUTES_KEPT) {
      routes.clear();
    }
    return routes.computeIfAbsent(question, Routes::new);
  }

  /** Notes that some count of numbers was gone through. */
  void spend(long numbers) {
    work += weight * numbers;
  }

  /** Pays for the work so far and for one more round, or returns false if that is too much. */
  boolean mayGoOn() {
    int owed = (int) (work / NUMBERS_PER_STEP);
    work %= NUMBERS_PER_STEP;
    steps += owed;
    meter.pay(owed);
    return !hasEnded() && meter.step();
  }

  boolean hasEnded() {
    return steps + work / NUMBERS_PER_STEP > ALLOWANCE || meter.ranOut();
  }
}
