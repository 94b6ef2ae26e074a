package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Notation;
import java.util.ArrayList;
import java.util.List;

/** How pencil marks are written, in a cell of any size and in full. */
public final class MarkText {
  private MarkText() {}

  /**
   * Returns the marks to draw in a cell. If they do not all fit, one place is left for a plus sign,
   * and the chosen number is among those shown.
   */
  public static List<Integer> fitting(List<Integer> marks, int room, int chosen) {
    if (marks.size() <= room) {
      return marks;
    }
    List<Integer> shown = new ArrayList<>(marks.subList(0, room - 1));
    if (!shown.isEmpty() && marks.contains(chosen) && !shown.contains(chosen)) {
      shown.set(shown.size() - 1, chosen);
    }
    return shown;
  }

  /** Such as "3 5 12–19". Four or more in a row become a range. */
  public static String inFull(List<Integer> marks, Notation notation) {
    List<String> parts = new ArrayList<>();
    for (int first = 0, end; first < marks.size(); first = end) {
      end = first + 1;
      while (end < marks.size() && marks.get(end) == marks.get(first) + end - first) {
        end++;
      }
      end = end - first < 4 ? first + 1 : end;
      String last = end - first == 1 ? "" : "–" + notation.write(marks.get(end - 1));
      parts.add(notation.write(marks.get(first)) + last);
    }
    return String.join(" ", parts);
  }
}
