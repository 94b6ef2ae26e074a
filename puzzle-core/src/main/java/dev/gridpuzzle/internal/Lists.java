package dev.gridpuzzle.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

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
}
