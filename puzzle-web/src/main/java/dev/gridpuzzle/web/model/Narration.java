package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.play.Ending;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuOffer;
import dev.gridpuzzle.sudoku.SudokuState;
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
      } else if (!before.saved().marks().at(cell).equals(after.saved().marks().at(cell))) {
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

  /** A cell's row and column, or the line that a place of the border stands for. */
  private static String name(Session<?, ?> session, Cell place, Words words) {
    int first = Games.firstLine(session);
    int size = session.width();
    boolean inRow = place.row() >= 0 && place.row() < size;
    boolean inColumn = place.column() >= 0 && place.column() < size;
    String diagonal = place.row() == place.column() ? "line.falling" : "line.rising";
    String key = inRow ? (inColumn ? "cell" : "line.row") : inColumn ? "line.column" : diagonal;
    String row = Integer.toString(place.row() + first);
    String column = Integer.toString(place.column() + first);
    return words.core().format(key, Map.of("row", row, "column", column));
  }
}
