/**
 * Finds the next placement of a trail with the facts that force it. It has no words. Not exported.
 */
@NullMarked
package dev.gridpuzzle.trail.prover;

import org.jspecify.annotations.NullMarked;
