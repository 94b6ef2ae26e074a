/** A game in progress, shared by the typed and the full-screen game. */
@NullMarked
package dev.gridpuzzle.cli.play;

import org.jspecify.annotations.NullMarked;
