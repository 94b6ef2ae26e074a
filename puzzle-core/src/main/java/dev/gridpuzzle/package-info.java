/** What both puzzles share: states, moves, violations, boards and undo. */
@NullMarked
package dev.gridpuzzle;

import org.jspecify.annotations.NullMarked;
