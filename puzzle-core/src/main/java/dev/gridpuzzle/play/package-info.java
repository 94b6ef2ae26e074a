/**
 * A game in progress, for every front end: {@link dev.gridpuzzle.play.Session} takes what a player
 * does, and tells what to show.
 */
@NullMarked
package dev.gridpuzzle.play;

import org.jspecify.annotations.NullMarked;
