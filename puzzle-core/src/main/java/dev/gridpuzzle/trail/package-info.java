/**
 * Trail, also published as ABC Path and 1to25: fill a grid with consecutive numbers that touch,
 * guided by clues round the border.
 *
 * <p>A {@link dev.gridpuzzle.Cell} counts from 0 within the inner grid, so the border's rows and
 * columns are -1 and the size. English sentences count from 1, as players do.
 */
@NullMarked
package dev.gridpuzzle.trail;

import org.jspecify.annotations.NullMarked;
