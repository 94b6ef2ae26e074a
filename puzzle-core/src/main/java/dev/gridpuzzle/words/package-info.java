/** Turns data into messages, by the keys of the catalogues. Not exported. */
@NullMarked
package dev.gridpuzzle.words;

import org.jspecify.annotations.NullMarked;
