/** Commands and their options. */
@NullMarked
package dev.gridpuzzle.cli.command;

import org.jspecify.annotations.NullMarked;
