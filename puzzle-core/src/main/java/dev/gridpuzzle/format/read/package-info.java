/** The tolerant reader: it finds boards in text as people lay them out. Not exported. */
@NullMarked
package dev.gridpuzzle.format.read;

import org.jspecify.annotations.NullMarked;
