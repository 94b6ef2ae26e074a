/** Programs that are compiled for the browser, to see that the core behaves there as on a JVM. */
@NullMarked
package dev.gridpuzzle.platforms;

import org.jspecify.annotations.NullMarked;
