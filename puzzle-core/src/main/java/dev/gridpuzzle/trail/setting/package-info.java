/**
 * The making of puzzles on any board. Not exported.
 *
 * <p>Everything here is fixed by the promise that a seed keeps its puzzle, down to the order in
 * which random numbers are drawn. Bordered squares from 4x4 to 8x8 with no further option are made
 * in the packages {@code engine} and {@code levels}, as their released seeds demand.
 */
@NullMarked
package dev.gridpuzzle.trail.setting;

import org.jspecify.annotations.NullMarked;
