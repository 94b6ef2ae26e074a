/**
 * Saved games, written and read strictly. Nothing here depends on the tolerant reader, so no change
 * to that can stop a save from opening. Not exported.
 */
@NullMarked
package dev.gridpuzzle.format.save;

import org.jspecify.annotations.NullMarked;
