/** Streams, files and the terminal, and what to say when they fail. */
@NullMarked
package dev.gridpuzzle.cli.io;

import org.jspecify.annotations.NullMarked;
