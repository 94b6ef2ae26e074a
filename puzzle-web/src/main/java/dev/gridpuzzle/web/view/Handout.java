package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.store.Shelf;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The numbered set of puzzles that the command line wrote into this page; it may be empty. */
final class Handout {
  private final Element source = Dom.find("#set");
  private final List<Link> links = new ArrayList<>();

  Handout() {
    String ids = source.getTextContent() + " ";
    for (int start = 0, end; (end = ids.indexOf(' ', start)) > start; start = end + 1) {
      links.add(Link.toPuzzle(ids.substring(start, end)));
    }
  }

  List<Link> links() {
    return links;
  }

  Optional<String> title() {
    return Optional.ofNullable(source.getAttribute("data-title")).filter(title -> !title.isBlank());
  }

  String language() {
    return Optional.ofNullable(source.getAttribute("data-lang")).orElse("");
  }

  boolean inLetters() {
    return source.getAttribute("data-letters") != null;
  }

  Link firstUnfinished(Shelf shelf) {
    return unfinishedFrom(0, shelf).orElse(links.get(0));
  }

  /** The next puzzle that is not over, going round to the start; empty once all are. */
  Optional<Link> after(Link link, Shelf shelf) {
    return unfinishedFrom(links.indexOf(link) + 1, shelf);
  }

  private Optional<Link> unfinishedFrom(int first, Shelf shelf) {
    for (int i = 0; i < links.size(); i++) {
      Link link = links.get((first + i) % links.size());
      String progress = shelf.entry(link).progress();
      if (!progress.equals(Shelf.WON) && !progress.equals(Shelf.LOST)) {
        return Optional.of(link);
      }
    }
    return Optional.empty();
  }
}
