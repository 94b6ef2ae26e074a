/** The command line. It holds no rule: whatever it decides, it asks the core's public API. */
@NullMarked
package dev.gridpuzzle.cli;

import org.jspecify.annotations.NullMarked;
