package dev.gridpuzzle.words;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.List;

/** The pieces that a trail's sentences share: lines, counts and stretches of numbers. */
public final class TrailWords {
  private static final int LARGEST_SPELT = 12;

  private TrailWords() {}

  /** The heading of one part of a long proof. */
  public static Message part(int part, int parts) {
    return Phrase.of("hint.part").withCount("part", part).withCount("parts", parts);
  }

  /** Such as "in row 3", from the cells of a row or a column. */
  public static Phrase line(List<Cell> cells) {
    Cell first = cells.get(0);
    return first.row() == cells.get(1).row()
        ? Phrase.of("line.row").withCount("row", first.row() + 1)
        : Phrase.of("line.column").withCount("column", first.column() + 1);
  }

  /** Such as "3, 4 and 12 to 16", from rising numbers. */
  public static Message numbers(List<Integer> numbers, Conjunction word) {
    return numbers(numbers, word, true);
  }

  static Message numbers(List<Integer> numbers, Conjunction word, boolean articles) {
    List<Message> items = new ArrayList<>();
    for (int first = 0, end; first < numbers.size(); first = end) {
      end = first + 1;
      while (end < numbers.size() && numbers.get(end) == numbers.get(first) + end - first) {
        end++;
      }
      if (end - first >= 3) {
        items.add(
            Phrase.of(articles ? "stretch" : "stretch.bare")
                .withNumber("first", numbers.get(first))
                .withNumber("last", numbers.get(end - 1)));
      } else {
        items.addAll(
            Lists.map(numbers.subList(first, end), articles ? Phrase::item : Phrase::number));
      }
    }
    return Phrase.join(items, word);
  }

  /** Spells out a small count from two up, so that it is not taken for a number of the board. */
  static Message count(int count) {
    return count >= 2 && count <= LARGEST_SPELT
        ? Phrase.of("count." + count)
        : Phrase.literal(Integer.toString(count));
  }
}
