package dev.gridpuzzle.web.model;

import dev.gridpuzzle.web.words.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the attributes of a grid-puzzle element say. One that is missing is empty. */
public record Attributes(Map<String, String> values) {
  public static final String PUZZLE = "puzzle";
  public static final Attributes NONE = new Attributes(Map.of());

  private static final String DAILY = "daily";
  private static final String THEME = "theme";
  private static final String SHARE_URL = "share-url";
  private static final int LONGEST_QUOTE = 40;

  /** An attribute that cannot be used, and why. */
  public record Fault(String attribute, String message) {}

  public static Attributes read(Function<String, @Nullable String> element) {
    Map<String, String> values = new HashMap<>();
    for (String name : List.of(PUZZLE, THEME, SHARE_URL)) {
      values.put(name, plain(element.apply(name)));
    }
    for (Feature feature : Feature.values()) {
      String value = plain(element.apply(feature.attribute()));
      values.put(feature.attribute(), value.isEmpty() ? "on" : value);
    }
    return new Attributes(values);
  }

  /** As in all of HTML, a keyword may be in any case. An id may not. */
  private static String plain(@Nullable String value) {
    String text = value == null ? "" : value.trim();
    for (String keyword : List.of("on", "off", "auto", "light", "dark", DAILY)) {
      text = text.equalsIgnoreCase(keyword) ? keyword : text;
    }
    return text;
  }

  private String get(String name) {
    return values.getOrDefault(name, "");
  }

  public String puzzle() {
    return get(PUZZLE);
  }

  /** Tells whether the puzzle is the daily trail of whichever day it is. */
  public boolean followsTheDate() {
    return puzzle().equals(DAILY);
  }

  /** Empty unless the puzzle is the daily trail of a named day. */
  public Optional<Daily> date() {
    return puzzle().startsWith(DAILY + ":")
        ? Daily.parse(puzzle().substring(DAILY.length() + 1))
        : Optional.empty();
  }

  public String theme() {
    return get(THEME);
  }

  public String shareUrl() {
    return get(SHARE_URL);
  }

  /** A mistyped value does not turn a feature on. */
  public boolean allows(Feature feature) {
    return get(feature.attribute()).equals("on");
  }

  /** Finds the first bad value. Whether an id is a puzzle shows only when it is opened. */
  public Optional<Fault> fault(Words words) {
    for (Feature feature : Feature.values()) {
      if (!List.of("on", "off").contains(get(feature.attribute()))) {
        return expected(feature.attribute(), "on, off", words);
      }
    }
    if (!List.of("", "auto", "light", "dark").contains(theme())) {
      return expected(THEME, "light, dark, auto", words);
    }
    if (!shareUrl().isEmpty()
        && !shareUrl().startsWith("https://")
        && !shareUrl().startsWith("http://")) {
      return expected(SHARE_URL, "https://…, http://…", words);
    }
    boolean badDate = puzzle().startsWith(DAILY) && !followsTheDate() && date().isEmpty();
    return badDate ? expected(PUZZLE, "daily, daily:2026-12-25", words) : Optional.empty();
  }

  private Optional<Fault> expected(String name, String examples, Words words) {
    String value = get(name);
    String quote = value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "…" : value;
    return Optional.of(
        new Fault(
            name, words.say("element.bad-value", "name", name, "value", quote, "valid", examples)));
  }
}
