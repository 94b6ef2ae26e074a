package dev.gridpuzzle.cli.play;

import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.Timeline;
import dev.gridpuzzle.format.SavedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Tells whether one save of a puzzle can take another's place without losing anything. */
final class SaveComparison {
  private SaveComparison() {}

  /** True if the game begins with every change of the old one, and has all its marks and notes. */
  static boolean continues(SavedGame<?, ?> game, SavedGame<?, ?> old) {
    List<Object> changes = allChanges(game);
    List<Object> oldChanges = allChanges(old);
    PencilMarks marks = firstMarks(game);
    PencilMarks oldMarks = firstMarks(old);
    return oldChanges.size() <= changes.size()
        && oldChanges.equals(changes.subList(0, oldChanges.size()))
        && oldMarks.cells().stream().allMatch(cell -> marks.at(cell).containsAll(oldMarks.at(cell)))
        && marks.links().containsAll(oldMarks.links())
        && game.notes().entrySet().containsAll(old.notes().entrySet())
        && Set.copyOf(game.comments()).containsAll(old.comments());
  }

  private static List<Object> allChanges(SavedGame<?, ?> game) {
    List<Object> changes = new ArrayList<>(game.timeline().changes());
    changes.addAll(game.timeline().undoneChanges());
    return changes;
  }

  /** Marks that no change accounts for, such as all those of a save in the first format. */
  private static PencilMarks firstMarks(SavedGame<?, ?> game) {
    Timeline<?, ?> timeline = game.timeline();
    while (timeline.canUndo()) {
      timeline = timeline.undo();
    }
    return timeline.marks();
  }
}
