package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Session;

/** What a finger does to a trail while it moves from cell to cell. */
interface Drag {
  /** The cell that it has got to, which is not always the one under the finger. */
  Cell end();

  Session<?, ?> moveTo(Cell cell, Session<?, ?> session);
}
