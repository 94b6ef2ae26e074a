package dev.gridpuzzle.book;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.List;

/** What a book holds, and the size of its pages in points. */
public record BookPlan(
    List<Item> items,
    String title,
    double width,
    double height,
    int perPage,
    Notation notation,
    Language language,
    boolean answers) {

  public record Item(TrailPuzzle puzzle, String label) {}
}
