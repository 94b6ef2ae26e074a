package dev.gridpuzzle.trail;

import static dev.gridpuzzle.internal.Prose.number;

import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Propagation;
import dev.gridpuzzle.trail.prover.Fact;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Words the facts that a placement rests on, in an order that a player can follow. */
final class ProofWriter {
  /** Facts that differ only in their cell, and so make one sentence. */
  private record Claim(int moment, Fact.Kind kind, int number, long others) {
    static Claim of(Fact fact) {
      return new Claim(fact.moment, fact.kind, fact.number, fact.others);
    }
  }

  private ProofWriter() {}

  static List<TrailElimination> eliminations(Fact placement) {
    List<Fact> settled = new ArrayList<>();
    for (Fact fact : placement.proof()) {
      if (!fact.equals(placement) && !fact.supposed) {
        settled.add(fact);
      }
    }
    List<TrailElimination> eliminations = new ArrayList<>();
    for (List<Fact> facts : byClaim(settled)) {
      Fact fact = facts.get(0);
      TrailTechnique technique =
          switch (fact.kind) {
            case NARROWED -> TrailTechnique.NARROWING;
            case RESERVED -> TrailTechnique.GROUP;
            default -> TrailTechnique.TRIAL;
          };
      eliminations.add(
          new TrailElimination(technique, fact.number, Masks.cells(cells(facts)), sentence(facts)));
    }
    return eliminations;
  }

  private static Collection<List<Fact>> byClaim(List<Fact> facts) {
    return facts.stream()
        .sorted(Comparator.<Fact>comparingInt(fact -> fact.moment).thenComparingInt(f -> f.number))
        .collect(Collectors.groupingBy(Claim::of, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private static long cells(List<Fact> facts) {
    return facts.stream().mapToLong(fact -> fact.cell).reduce(0, (a, b) -> a | b);
  }

  private static String sentence(List<Fact> facts) {
    Fact fact = facts.get(0);
    String number = number(fact.number);
    String cells = Wording.anyOf(cells(facts));
    String ruledOut = number + " cannot be in " + cells;
    return switch (fact.kind) {
      case NARROWED -> {
        boolean onBoard = facts.stream().allMatch(each -> each.premises.isEmpty());
        yield ruledOut
            + ": no place "
            + (onBoard ? "" : "left ")
            + "for "
            + others(fact)
            + " touches "
            + (facts.size() > 1 ? "them." : "it.");
      }
      case RESERVED ->
          ruledOut
              + ": "
              + others(fact)
              + " have only "
              + (Long.bitCount(fact.others) == 2 ? "two" : "three")
              + " cells between them, and need them all.";
      case REFUTED -> trial(fact.premises.get(0)) + " So " + ruledOut + ".";
      case ASSUMED -> "Suppose " + number + " is in " + cells + ".";
      case ONLY_CELL -> "Then " + number + " must be in " + cells + ".";
      case ONLY_NUMBER -> "Then only " + number + " can fill " + cells + ".";
      case NO_CELL -> "That leaves no place for " + number + ".";
      case NO_NUMBER -> "That leaves no number for " + cells + ".";
    };
  }

  private static String trial(Fact contradiction) {
    return byClaim(contradiction.suppositions()).stream()
        .map(ProofWriter::sentence)
        .collect(Collectors.joining(" "));
  }

  private static String others(Fact fact) {
    List<String> names = new ArrayList<>();
    for (long rest = fact.others; rest != 0; rest &= rest - 1) {
      names.add(number(Propagation.firstNumber(rest)));
    }
    return Prose.and(names);
  }
}
