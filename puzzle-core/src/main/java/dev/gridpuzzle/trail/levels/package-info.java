/**
 * Effort, the levels that are its bands, and the making of puzzles at a level. Not exported.
 *
 * <p>Everything here is fixed by the promise that a seed keeps its puzzle and a puzzle its effort.
 * It does not use the prover, so hints can improve without changing a seed or an effort.
 */
@NullMarked
package dev.gridpuzzle.trail.levels;

import org.jspecify.annotations.NullMarked;
