/**
 * The tolerant reader: it finds boards in text as people lay them out. Not exported.
 *
 * <ol>
 *   <li>{@code LineQueue} gives lines, split into tokens. {@code BoardReader} hands those that say
 *       what they are, such as ids and saved games, to their own parsers.
 *   <li>{@code SquareFinder} or {@code ArrayScanner} finds how far any other board reaches.
 *   <li>{@code Recognisers} say which squares those lines could be, and judge no cell.
 *   <li>{@code Choice} alone decides what a square stands for.
 *   <li>{@code DamagedBoard} gives one message for rows that make no square.
 * </ol>
 */
@NullMarked
package dev.gridpuzzle.format.read;

import org.jspecify.annotations.NullMarked;
