/** The typed game. */
@NullMarked
package dev.gridpuzzle.cli.console;

import org.jspecify.annotations.NullMarked;
