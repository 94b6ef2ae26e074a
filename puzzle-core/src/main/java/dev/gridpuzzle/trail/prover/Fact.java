package dev.gridpuzzle.trail.prover;

import dev.gridpuzzle.trail.engine.Propagation;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** One thing concluded while reasoning, with the facts it rests on. Compared by identity. */
public final class Fact {
  /** What a fact says of its number and cell. */
  public enum Kind {
    /** Not there: the cell touches no place for the neighbour in {@code others}. */
    NARROWED,
    /** Not there: the numbers in {@code others} need the cell. */
    RESERVED,
    /** Not there: trying it led to the contradiction that is the only premise. */
    REFUTED,
    /** There, for the length of a trial. */
    ASSUMED,
    /** There: the number has no other cell. */
    ONLY_CELL,
    /** There: the cell has no other number. */
    ONLY_NUMBER,
    /** A contradiction: the number has no cell. */
    NO_CELL,
    /** A contradiction: the cell has no number. */
    NO_NUMBER
  }

  public final Kind kind;
  public final int number;
  public final long cell;

  /** A set of numbers, each as its {@link Propagation#numberBit}. */
  public final long others;

  /** Facts of one moment rest only on facts of earlier moments. */
  public final int moment;

  public final List<Fact> premises;

  /** The size of the proof if shared premises were repeated: a cheap guide to short ones. */
  public final double weight;

  /** Whether the fact holds only within a trial. */
  public final boolean supposed;

  public Fact(Kind kind, int number, long cell, long others, int moment, List<Fact> premises) {
    this.kind = kind;
    this.number = number;
    this.cell = cell;
    this.others = others;
    this.moment = moment;
    this.premises = premises;
    double sum = 1;
    boolean onSupposition = kind == Kind.ASSUMED;
    for (Fact premise : premises) {
      sum += premise.weight;
      onSupposition |= premise.supposed;
    }
    this.weight = sum;
    this.supposed = onSupposition && kind != Kind.REFUTED;
  }

  /** Returns this fact and all it rests on, however indirectly. */
  public Set<Fact> proof() {
    Set<Fact> proof = new LinkedHashSet<>();
    addTo(proof, fact -> true);
    return proof;
  }

  /** Returns the part of the proof that lies within this fact's own trial. */
  public List<Fact> suppositions() {
    Set<Fact> proof = new LinkedHashSet<>();
    addTo(proof, fact -> fact.supposed);
    return List.copyOf(proof);
  }

  private void addTo(Set<Fact> proof, Predicate<Fact> wanted) {
    if (wanted.test(this) && proof.add(this)) {
      premises.forEach(premise -> premise.addTo(proof, wanted));
    }
  }
}
