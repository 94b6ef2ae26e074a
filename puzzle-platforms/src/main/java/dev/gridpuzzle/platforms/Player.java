package dev.gridpuzzle.platforms;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.play.Session;
import java.util.List;
import java.util.function.Function;

/** Plays a whole game by its hints, with mistakes and marks, and writes down what it is shown. */
final class Player {
  private Player() {}

  static <S extends GameState<S, M>, M extends Move> void play(
      Session<S, M> start, Function<String, Session<S, M>> load, StringBuilder out) {
    Session<S, M> session =
        start.withSaved(start.saved().withNote("name", "Zoë #1").withMillisPlayed(1L << 40));
    show(session.place(99, new Cell(0, 0)), out);
    show(session.undo().redo().restart(), out);
    show(session.check(), out);
    show(session.showSolution(), out);
    session = session.fillMarks().toggleMark(1, new Cell(1, 1)).erase(new Cell(2, 2));
    while (session.ending().isEmpty()) {
      Session<S, M> nudged = session.nudge().nudge();
      show(nudged, out);
      Session<S, M> hinted = nudged.hint().keepEliminations();
      show(hinted, out);
      session = hinted.play(hinted.hintedMove().orElseThrow());
      show(session.reverseDirection().select(new Cell(0, 0)), out);
    }
    String text = session.saved().text();
    out.append(text).append(load.apply(text).saved().equals(session.saved())).append('\n');
    out.append(session.ending().orElseThrow().in(Language.english()));
  }

  private static void show(Session<?, ?> session, StringBuilder out) {
    for (Language language : List.of(Language.english(), Language.german(), Language.spanish())) {
      session.messages().forEach(message -> out.append(message.in(language)).append('\n'));
    }
    session.places().forEach(place -> out.append(session.look(place)));
    out.append('\n');
  }
}
