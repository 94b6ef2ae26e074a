package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.model.Feature;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.store.Settings;

/** What the game leaves to the place where it runs: a page of its own, or an element in another. */
interface Host {
  /** Language tags, the most wanted first. */
  String languages(Settings settings);

  String theme(Settings settings);

  boolean allows(Feature feature);

  /** Tells whether the player may go to the trails of other days. */
  boolean offersDailies();

  /** Learns of the puzzle in play, when it comes and when its name changes. */
  void name(Link link, String heading);

  /** The address that leads another player to a puzzle, or only its fragment if there is none. */
  String addressOf(Link link);
}
