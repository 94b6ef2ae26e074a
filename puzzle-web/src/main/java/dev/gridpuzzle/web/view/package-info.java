/** Draws the session, and passes it what the player does. */
@NullMarked
package dev.gridpuzzle.web.view;

import org.jspecify.annotations.NullMarked;
