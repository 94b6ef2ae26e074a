/** One interface to the two engines, and the choice between them. Not exported. */
@NullMarked
package dev.gridpuzzle.trail.solving;

import org.jspecify.annotations.NullMarked;
