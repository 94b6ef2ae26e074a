/** The full-screen game, drawn with JLine. */
@NullMarked
package dev.gridpuzzle.cli.tui;

import org.jspecify.annotations.NullMarked;
