/** What the command line and the page share about JSON, which each parses itself. Not exported. */
@NullMarked
package dev.gridpuzzle.format.json;

import org.jspecify.annotations.NullMarked;
