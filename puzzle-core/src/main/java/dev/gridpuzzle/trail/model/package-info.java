/**
 * What the engines and the prover share: which cells touch, sets of cells and of numbers, and a
 * position. A cell is known here by its index. Not exported.
 */
@NullMarked
package dev.gridpuzzle.trail.model;

import org.jspecify.annotations.NullMarked;
