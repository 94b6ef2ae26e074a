/** The little of the browser that the page uses. */
@NullMarked
package dev.gridpuzzle.web.dom;

import org.jspecify.annotations.NullMarked;
