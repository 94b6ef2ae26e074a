package dev.gridpuzzle.format.text;

import dev.gridpuzzle.Message;
import dev.gridpuzzle.words.Phrase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Text that cannot be read: a place, a code, and the values for that code's template. Whoever makes
 * one completes it before throwing it. Callers of the public API get a PuzzleFormatException.
 */
@SuppressWarnings("serial") // It never leaves the core.
public final class Fault extends RuntimeException {
  public final Subject subject;
  public final String code;
  private Span place;
  private final Map<String, Message> values = new HashMap<>();
  private List<Form> forms = List.of();

  Fault(Span place, Subject subject, String code) {
    super(code);
    this.place = place;
    this.subject = subject;
    this.code = code;
  }

  /** Junk can hold a fault on every line, and a stack trace would cost more than reading it. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }

  public Fault with(String name, Message value) {
    values.put(name, value);
    return this;
  }

  public Fault with(String name, String text) {
    return with(name, Phrase.literal(text));
  }

  public Fault with(String name, long count) {
    return with(name, Long.toString(count));
  }

  /** Says that the text could be two things, and that the caller can name one. */
  public Fault between(Form first, Form second) {
    forms = List.of(first, second);
    return this;
  }

  public Fault movedTo(Span other) {
    place = other;
    return this;
  }

  public Span place() {
    return place;
  }

  public Message reason() {
    return new Phrase(code, values);
  }

  public List<Form> forms() {
    return forms;
  }
}
