package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.model.Attention;
import dev.gridpuzzle.web.model.Camera;
import dev.gridpuzzle.web.model.Table;
import java.util.List;

/** Moves a zoomed view along with the game. */
record Follower(Viewport viewport) {
  /** After an action, brings into sight what the player will look at next. */
  void follow(Session<?, ?> before, Cell cursorBefore, Table table) {
    Session<?, ?> after = table.session();
    if (after.ending().isPresent() && before.ending().isEmpty()) {
      viewport.glide(Camera::showWhole);
    } else if (viewport.camera().isWhole()) {
      return;
    } else if (after.isShowingHint() && !after.messages().equals(before.messages())) {
      viewport.reveal(Attention.ofHint(after));
    } else if (KeyInput.isInUse() && isFilledIn(table.cursor(), before, after)) {
      // Whoever types goes on from the cursor, and not from the number in the hand.
      viewport.reveal(List.of(table.cursor()));
    } else if (after.chosen().isPresent() && !after.chosen().equals(before.chosen())) {
      revealHand(after);
    } else if (!table.cursor().equals(cursorBefore) || table.typed() != Table.NO_DIGIT) {
      viewport.reveal(List.of(table.cursor()));
    } else {
      viewport.reveal(Attention.ofChange(before, after));
    }
  }

  private static boolean isFilledIn(Cell cell, Session<?, ?> before, Session<?, ?> after) {
    return before.look(cell).number() != after.look(cell).number();
  }

  /** Shows the number that the player goes on from, and as much as fits towards the next. */
  void revealHand(Session<?, ?> session) {
    List<Cell> ends = Attention.ends(session);
    for (int i = ends.size() - 1; i >= 0; i--) {
      viewport.reveal(List.of(ends.get(i)));
    }
  }
}
