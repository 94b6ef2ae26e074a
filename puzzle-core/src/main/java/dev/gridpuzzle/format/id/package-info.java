/** One-line ids, written and read strictly. Not exported. */
@NullMarked
package dev.gridpuzzle.format.id;

import org.jspecify.annotations.NullMarked;
