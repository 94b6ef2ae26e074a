package dev.gridpuzzle.trail.setting;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.model.Steps;
import org.jspecify.annotations.Nullable;

/**
 * What a puzzle is to look like. It does not say how hard it is.
 *
 * @param grid the board before any random holes; its numbers do not matter
 * @param start the cell of the 1, or null for any
 */
public record Brief(
    Board grid,
    Steps steps,
    boolean bordered,
    int holes,
    boolean symmetric,
    boolean endsHidden,
    @Nullable Cell start) {}
