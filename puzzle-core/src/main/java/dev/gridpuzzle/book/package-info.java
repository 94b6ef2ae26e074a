/** Pages of trails: where things go, and how they are drawn. Not exported. */
@NullMarked
package dev.gridpuzzle.book;

import org.jspecify.annotations.NullMarked;
