package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;

/**
 * A way to reason, shown by a position whose hint uses it.
 *
 * @param name that of the hint's first reason, by which the catalogues have advice on it
 */
public record Tip(String name, TrailState position, TrailStep step) {}
