/**
 * The tolerant reader: it finds boards in text as people lay them out. Text flows one way, from
 * lines to blocks, to a grid of cells, to what that stands for. docs/architecture.md names the
 * class for each step. Not exported.
 */
@NullMarked
package dev.gridpuzzle.format.read;

import org.jspecify.annotations.NullMarked;
