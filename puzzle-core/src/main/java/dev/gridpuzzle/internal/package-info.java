/** Helpers that the other packages share. Not exported, and free to change. */
@NullMarked
package dev.gridpuzzle.internal;

import org.jspecify.annotations.NullMarked;
