/** Bytes to lines, and the faults found in them. It knows no layout. Not exported. */
@NullMarked
package dev.gridpuzzle.format.text;

import org.jspecify.annotations.NullMarked;
