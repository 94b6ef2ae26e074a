package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Where a player looks on a board that may not be all in sight. */
public final class Attention {
  private Attention() {}

  /** The cells that a hint marks. A clue's line counts only if the hint marks nothing else. */
  public static List<Cell> ofHint(Session<?, ?> session) {
    List<Cell> marked = new ArrayList<>(session.places());
    marked.removeIf(place -> session.look(place).highlight() == Look.Highlight.NONE);
    List<Cell> named = new ArrayList<>(marked);
    named.removeIf(place -> session.look(place).highlight() == Look.Highlight.LINE);
    return named.isEmpty() ? marked : named;
  }

  /** The few cells whose notes or numbers an action changed; none if it changed many. */
  public static List<Cell> ofChange(Session<?, ?> before, Session<?, ?> after) {
    List<Cell> changed = new ArrayList<>(after.places());
    changed.removeIf(place -> content(before.look(place)).equals(content(after.look(place))));
    return changed.size() > 2 ? List.of() : changed;
  }

  private static List<Object> content(Look look) {
    return List.of(look.number(), look.marks(), look.linkedTo());
  }

  /** The ends of the chosen number's gap, the one that is nearer in counting first. */
  public static List<Cell> ends(Session<?, ?> session) {
    int chosen = session.chosen().orElse(0);
    List<Cell> ends = new ArrayList<>(session.gapEnds());
    ends.sort(Comparator.comparing(end -> Math.abs(session.look(end).number() - chosen)));
    return ends;
  }

  /** The number that the player is counting towards; 0 if there is none, or it comes next. */
  public static int goal(Session<?, ?> session) {
    List<Cell> ends = ends(session);
    int goal = ends.size() < 2 ? 0 : session.look(ends.get(1)).number();
    return Math.abs(goal - session.chosen().orElse(0)) > 1 ? goal : 0;
  }
}
