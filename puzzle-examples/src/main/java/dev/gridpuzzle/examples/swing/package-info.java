/** Both puzzles in a window, played with the mouse. */
@NullMarked
package dev.gridpuzzle.examples.swing;

import org.jspecify.annotations.NullMarked;
