/**
 * Micro Sudoku: fill a 3x3 board with 1 to 4, with no equal numbers side by side or one above the
 * other, from numbers offered two at a time and with three passes. Cells and rounds count from 0,
 * in English sentences too.
 */
@NullMarked
package dev.gridpuzzle.sudoku;

import org.jspecify.annotations.NullMarked;
