/** What the page keeps between visits. Every later release reads it. */
@NullMarked
package dev.gridpuzzle.web.store;

import org.jspecify.annotations.NullMarked;
