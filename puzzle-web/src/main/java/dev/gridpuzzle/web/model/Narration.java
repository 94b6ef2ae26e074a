package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.play.Ending;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuOffer;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Puts the board and its changes in words, for a screen reader. */
public final class Narration {
  private static final int MOST_CHANGES_SPOKEN = 3;

  private Narration() {}

  /** Says what an action changed, and what the session has to tell. */
  public static String of(Session<?, ?> before, Session<?, ?> after, Words words) {
    Notation notation = after.saved().notation();
    List<String> said = new ArrayList<>();
    Board earlier = before.state().board();
    Board board = after.state().board();
    boolean onlyNotes = board.equals(earlier);
    PencilMarks earlierMarks = before.saved().marks();
    PencilMarks marks = after.saved().marks();
    for (Cell cell : board.cells()) {
      if (said.size() > MOST_CHANGES_SPOKEN) {
        break;
      }
      int was = earlier.numberAt(cell);
      int now = board.numberAt(cell);
      if (was != now) {
        String number = notation.write(now == Board.EMPTY ? was : now);
        String key = now == Board.EMPTY ? "say.removed" : "say.placed";
        said.add(words.say(key, "number", number, "cell", name(after, cell, words)));
      } else if (!marks.at(cell).equals(earlierMarks.at(cell))
          || (onlyNotes && !marks.linkedTo(cell).equals(earlierMarks.linkedTo(cell)))) {
        said.add(place(after, cell, after.look(cell), words) + ".");
      }
    }
    if (said.size() > MOST_CHANGES_SPOKEN) {
      said.subList(1, said.size()).clear();
      said.add(words.say("say.more"));
    }
    after
        .ending()
        .ifPresent(
            ending -> said.add(ending == Ending.WON ? words.say("result.won") : words.say(ending)));
    List<Message> messages = after.messages();
    // The earlier stages of a hint have been spoken already.
    int heard = after.isShowingHint() ? messages.size() - 1 : 0;
    for (Message message : messages.subList(heard, messages.size())) {
      said.add(words.say(message));
    }
    if (after.isShowingSolution()) {
      said.add(words.say("tell.solution"));
    } else if (after.chosen().isPresent() && !after.chosen().equals(before.chosen())) {
      said.add(words.say("say.chosen", "number", notation.write(after.chosen().getAsInt())));
    }
    if (after.canFillLinks() && !before.canFillLinks()) {
      said.add(words.say("tell.line-ready"));
    }
    if (after.state() instanceof SudokuState state && !state.equals(before.state())) {
      state.offer().ifPresent(offer -> said.add(offer(state, offer, words)));
    }
    return String.join(" ", said);
  }

  private static String offer(SudokuState state, SudokuOffer offer, Words words) {
    return words.say(
        "say.offer", "first", offer.first(), "second", offer.second(), "count", state.passesLeft());
  }

  /** Names a cell or a place of the border, with all that it shows. */
  public static String place(Session<?, ?> session, Cell place, Look look, Words words) {
    Notation notation = session.saved().notation();
    String key =
        switch (look.role()) {
          case EMPTY -> "look.empty";
          case BLANK -> "look.blank";
          case CLUE -> "look.clue";
          case USED_CLUE -> "look.used";
          case GIVEN -> "look.given";
          case PLACED, LAST_MOVE -> "look.placed";
          case SUPPOSED -> "look.supposed";
        };
    List<String> parts = new ArrayList<>();
    parts.add(words.say(key, "number", notation.write(look.number())));
    parts.add(name(session, place, words));
    if (!look.marks().isEmpty()) {
      parts.add(words.say("look.marks", "marks", MarkText.inFull(look.marks(), notation)));
    }
    for (Cell other : look.linkedTo()) {
      parts.add(words.say("look.link", "cell", name(session, other, words)));
    }
    switch (look.highlight()) {
      case NONE -> {}
      case LINE -> parts.add(words.say("look.line"));
      case OPEN -> parts.add(words.say(look.number() == Board.EMPTY ? "look.open" : "look.chosen"));
      case EVIDENCE -> parts.add(words.say("look.evidence"));
      case RULED_OUT -> parts.add(words.say("look.ruled-out"));
      case TARGET -> parts.add(words.say("look.target"));
      case FAULT -> parts.add(words.say("look.fault"));
    }
    return String.join(", ", parts);
  }

  /** Names the hexagons above and below one, since their positions do not tell which those are. */
  public static String touching(Session<?, ?> session, Board board, Cell cell, Words words) {
    List<String> names = new ArrayList<>();
    for (int row : List.of(cell.row() - 1, cell.row() + 1)) {
      for (int column = cell.column() - 1; column <= cell.column() + 1; column++) {
        Cell other = new Cell(row, column);
        if (board.contains(other) && Games.variant(session).touches(cell, other)) {
          names.add(name(session, other, words));
        }
      }
    }
    return names.isEmpty() ? "" : words.say("look.touches", "cells", String.join("; ", names));
  }

  /** A cell's row and column, or the line that a place of the border stands for. */
  private static String name(Session<?, ?> session, Cell place, Words words) {
    int first = Games.firstLine(session);
    boolean inRow = place.row() >= 0 && place.row() < session.height();
    boolean inColumn = place.column() >= 0 && place.column() < session.width();
    if (inRow && inColumn && session.state() instanceof TrailState trail) {
      return words.say(trail.puzzle().nameOf(place));
    }
    // Only on a square do the diagonals from two corners meet.
    String diagonal =
        ((place.row() < 0) == (place.column() < 0) ? "line.falling" : "line.rising")
            + (place.row() < 0 || session.width() == session.height() ? "" : ".bottom");
    String key = inRow ? (inColumn ? "cell" : "line.row") : inColumn ? "line.column" : diagonal;
    String row = Integer.toString(place.row() + first);
    String column = Integer.toString(place.column() + first);
    return words.core().format(key, Map.of("row", row, "column", column));
  }
}
