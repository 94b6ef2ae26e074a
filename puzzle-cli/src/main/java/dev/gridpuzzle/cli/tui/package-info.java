/** The full-screen game. Only this package loads JLine. */
@NullMarked
package dev.gridpuzzle.cli.tui;

import org.jspecify.annotations.NullMarked;
