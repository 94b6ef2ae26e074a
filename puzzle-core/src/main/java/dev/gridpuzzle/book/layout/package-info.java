/** Pagination: what goes on which page, and where. It draws nothing. Not exported. */
@NullMarked
package dev.gridpuzzle.book.layout;

import org.jspecify.annotations.NullMarked;
