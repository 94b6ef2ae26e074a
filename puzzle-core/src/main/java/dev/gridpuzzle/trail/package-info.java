/**
 * Trail, also published as ABC Path and 1to25: fill a grid with consecutive numbers that touch,
 * guided by clues round the border. A {@link dev.gridpuzzle.trail.Variant} names the rules of its
 * kin, which have no border.
 *
 * <p>Every {@link dev.gridpuzzle.Cell} here counts from 0 at the top left of the <em>inner</em>
 * grid, so a clue stands in row or column -1, or just past the last. Only a <em>picture</em> is
 * shifted: it includes the border, so it holds that cell one row down and one column to the right.
 * Sentences count from 1.
 *
 * <p>A number's <em>open cells</em> are the empty ones on its clue's line that touch its
 * predecessor and successor where those are placed. <em>Narrowing</em> keeps those that touch an
 * open cell of the predecessor and one of the successor. A <em>grade</em> names the hardest {@link
 * dev.gridpuzzle.trail.TrailTechnique technique} that a puzzle needs, and a <em>level</em> how much
 * work it is.
 */
@NullMarked
package dev.gridpuzzle.trail;

import org.jspecify.annotations.NullMarked;
