/**
 * The trail on a square up to 8x8, as bit masks: paths, search, grading and generation. Not
 * exported.
 *
 * <p>A <em>position</em> is a {@code long[]} with, at each number's index, the mask of the cells
 * where it may lie. The first and last entries are sentinels that touch every cell, so the ends of
 * the path need no special case. A number with one cell counts as placed.
 */
@NullMarked
package dev.gridpuzzle.trail.engine;

import org.jspecify.annotations.NullMarked;
