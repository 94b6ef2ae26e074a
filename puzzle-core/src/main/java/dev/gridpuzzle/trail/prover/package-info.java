/**
 * Finds the next placement of a trail, with a short proof that a person can follow. Not exported.
 *
 * <p>A <em>deduction</em> applies one rule to one number or cell. A {@link
 * dev.gridpuzzle.trail.prover.Trace} makes all deductions, round by round, until something is
 * decided, and picks out those that it took. A {@link dev.gridpuzzle.trail.prover.Proof} replays
 * them, and drops whatever it can do without. A <em>run</em> is the missing numbers between two
 * placed ones, or between one and an end of the path.
 *
 * <p>Nothing here defines a grade, an effort or a seed, so it is free to improve.
 */
@NullMarked
package dev.gridpuzzle.trail.prover;

import org.jspecify.annotations.NullMarked;
