package dev.gridpuzzle.format.save;

import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.Timeline;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.util.List;

/** What a well-formed saved game turns out to be. */
public sealed interface Opened {
  record Trail(Timeline<TrailState, TrailMove> timeline, Details details) implements Opened {}

  record Sudoku(Timeline<SudokuState, SudokuMove> timeline, Details details) implements Opened {}

  /** Its puzzle or one of its moves breaks a rule. */
  record Illegal(Subject subject, List<RuleViolation> violations) implements Opened {}
}
