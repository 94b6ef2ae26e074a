/** What stands on a page, and how it is drawn. It decides no position. Not exported. */
@NullMarked
package dev.gridpuzzle.book.draw;

import org.jspecify.annotations.NullMarked;
