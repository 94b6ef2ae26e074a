/** The page's own words, in each language. */
@NullMarked
package dev.gridpuzzle.web.words;

import org.jspecify.annotations.NullMarked;
