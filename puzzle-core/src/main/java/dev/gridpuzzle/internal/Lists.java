package dev.gridpuzzle.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Unmodifiable lists without streams, which Android lacks in part and browsers pay for in size. */
public final class Lists {
  private Lists() {}

  public static <T, R> List<R> map(List<T> items, Function<? super T, ? extends R> change) {
    List<R> changed = new ArrayList<>(items.size());
    for (T item : items) {
      changed.add(change.apply(item));
    }
    return List.copyOf(changed);
  }

  public static <T> List<T> filter(List<T> items, Predicate<? super T> wanted) {
    List<T> kept = new ArrayList<>();
    for (T item : items) {
      if (wanted.test(item)) {
        kept.add(item);
      }
    }
    return List.copyOf(kept);
  }

  public static <T> boolean all(List<T> items, Predicate<? super T> wanted) {
    return !any(items, item -> !wanted.test(item));
  }

  public static <T> boolean any(List<T> items, Predicate<? super T> wanted) {
    for (T item : items) {
      if (wanted.test(item)) {
        return true;
      }
    }
    return false;
  }

  /** Returns each number once, in rising order. A TreeSet would cost a browser far more code. */
  public static List<Integer> sortedDistinct(List<Integer> numbers) {
    List<Integer> distinct = new ArrayList<>(new HashSet<>(numbers));
    distinct.sort(Integer::compare);
    return List.copyOf(distinct);
  }

  /** Splits at a character. String.split would make a browser load regular expressions. */
  public static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int end; (end = text.indexOf(separator, start)) >= 0; start = end + 1) {
      parts.add(text.substring(start, end));
    }
    parts.add(text.substring(start));
    return parts;
  }

  public static <T> int count(List<T> items, Predicate<? super T> wanted) {
    return sum(items, item -> wanted.test(item) ? 1 : 0);
  }

  public static <T> int sum(List<T> items, ToIntFunction<? super T> value) {
    int sum = 0;
    for (T item : items) {
      sum += value.applyAsInt(item);
    }
    return sum;
  }

  /** Returns the number that comes most often, on a tie the greatest; 0 if there is none. */
  public static int mostCommon(List<Integer> numbers) {
    Map<Integer, Integer> counts = new HashMap<>();
    int usual = 0;
    for (int number : numbers) {
      int lead = counts.merge(number, 1, Integer::sum) - counts.getOrDefault(usual, 0);
      usual = lead > 0 || (lead == 0 && number > usual) ? number : usual;
    }
    return usual;
  }
}
