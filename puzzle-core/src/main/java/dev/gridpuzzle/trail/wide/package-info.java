/**
 * Search, grades and effort on a board of any shape. Not exported.
 *
 * <p>The grades and the effort are those of the packages {@code engine} and {@code levels}, which
 * are quicker on the small squares that they are limited to. {@code EnginesTest} holds both to the
 * same results.
 */
@NullMarked
package dev.gridpuzzle.trail.wide;

import org.jspecify.annotations.NullMarked;
