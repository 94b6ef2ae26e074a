/** JSON Lines, in and out. */
@NullMarked
package dev.gridpuzzle.cli.json;

import org.jspecify.annotations.NullMarked;
