/** Small programs that embed the core, through its public API alone. */
@NullMarked
package dev.gridpuzzle.examples;

import org.jspecify.annotations.NullMarked;
