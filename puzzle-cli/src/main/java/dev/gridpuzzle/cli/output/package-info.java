/** Writing puzzles and results in the chosen format. */
@NullMarked
package dev.gridpuzzle.cli.output;

import org.jspecify.annotations.NullMarked;
