package dev.gridpuzzle.words;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Templates;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A key of the catalogues, with the values for its template. */
public record Phrase(String key, Map<String, Message> values) implements Message {
  /** A number of the board, which may be written as a letter. */
  private record BoardNumber(int number) implements Message {
    @Override
    public String in(Language language, Notation notation) {
      return notation.write(number);
    }
  }

  private record Literal(String text) implements Message {
    @Override
    public String in(Language language, Notation notation) {
      return text;
    }
  }

  public static Phrase of(String key) {
    return new Phrase(key, new HashMap<>());
  }

  public static Message number(int number) {
    return new BoardNumber(number);
  }

  /** A number as an item of a list, where some languages give it an article. */
  public static Message item(int number) {
    return of("item").withNumber("number", number);
  }

  public static Message literal(String text) {
    return new Literal(text);
  }

  /** Joins at least one item as "a, b and c". */
  public static Message and(List<? extends Message> items) {
    return join(items, Conjunction.AND);
  }

  /** Joins at least one item as "a, b or c". */
  public static Message or(List<? extends Message> items) {
    return join(items, Conjunction.OR);
  }

  static Message join(List<? extends Message> items, Conjunction word) {
    return join(items, "list.comma", "list." + word.key);
  }

  /** Joins at least one item by templates that take a first and a second. */
  public static Message join(List<? extends Message> items, String key, String lastKey) {
    Message joined = items.get(0);
    for (int i = 1; i < items.size(); i++) {
      joined =
          of(i == items.size() - 1 ? lastKey : key)
              .with("first", joined)
              .with("second", items.get(i));
    }
    return joined;
  }

  /** Joins the first few of some items as "a; b; c", and only counts the others. */
  public static <T> Message firstFew(List<T> items, int most, Function<T, Message> words) {
    List<Message> parts =
        new ArrayList<>(Lists.map(items.subList(0, Math.min(most, items.size())), words));
    if (items.size() > most) {
      parts.add(of("analysis.more").withCount("count", items.size() - most));
    }
    return join(parts, "list.semicolon", "list.semicolon");
  }

  /** Puts whole sentences one after another. */
  public static Message sentences(List<? extends Message> sentences) {
    return (language, notation) ->
        String.join(" ", Lists.map(sentences, each -> each.in(language, notation)));
  }

  public Phrase with(String name, Message value) {
    Map<String, Message> more = new HashMap<>(values);
    more.put(name, value);
    return new Phrase(key, more);
  }

  public Phrase withNumber(String name, int number) {
    return with(name, number(number));
  }

  /** Adds a number that is always written in digits, and can choose a plural form. */
  public Phrase withCount(String name, long count) {
    return with(name, literal(Long.toString(count)));
  }

  /** Adds a count in words, as "spelt", and in digits, as "count". */
  Phrase withSpelt(int count) {
    return with("spelt", TrailWords.count(count)).withCount("count", count);
  }

  @Override
  public String in(Language language, Notation notation) {
    requireNonNull(notation, "notation");
    Map<String, String> words = new HashMap<>();
    words.put(Templates.NOTATION, notation == Notation.LETTERS ? "letters" : "numbers");
    values.forEach((name, value) -> words.put(name, value.in(language, notation)));
    return language.format(key, words);
  }

  @Override
  public String toString() {
    return in(Language.english());
  }
}
