/**
 * Effort, the levels that are its bands, and the making of puzzles at a level. Not exported.
 *
 * <p>Everything here is fixed by the promise that a seed keeps its puzzle and a puzzle its effort.
 * It shares nothing with the prover, so that hints can improve without moving either.
 */
@NullMarked
package dev.gridpuzzle.trail.levels;

import org.jspecify.annotations.NullMarked;
