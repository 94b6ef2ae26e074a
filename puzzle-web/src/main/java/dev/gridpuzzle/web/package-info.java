/** The browser game's entry points. */
@NullMarked
package dev.gridpuzzle.web;

import org.jspecify.annotations.NullMarked;
