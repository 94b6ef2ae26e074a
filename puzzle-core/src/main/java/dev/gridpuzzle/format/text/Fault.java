package dev.gridpuzzle.format.text;

import java.util.List;

/** Text that cannot be read. Callers of the public API get it as a PuzzleFormatException. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public final long line;
  public final int column;
  public final Subject subject;
  public final String reason;
  private final Form[] forms;

  /** Lines and columns count from 1. */
  public Fault(long line, int column, Subject subject, String reason) {
    this(line, column, subject, reason, new Form[0]);
  }

  private Fault(long line, int column, Subject subject, String reason, Form[] forms) {
    // Junk can hold a fault on every line, and a stack trace would cost more than reading it.
    super(reason, null, false, false);
    this.line = line;
    this.column = column;
    this.subject = subject;
    this.reason = reason;
    this.forms = forms;
  }

  /** Returns the same fault, as one that the caller can settle by naming one of some forms. */
  public Fault between(Form... choices) {
    return new Fault(line, column, subject, reason, choices.clone());
  }

  /** Returns the same fault with one more sentence. */
  public Fault adding(String sentence) {
    return new Fault(line, column, subject, reason + " " + sentence, forms);
  }

  /** Returns the same fault, blamed on another place. */
  public Fault movedTo(Span place) {
    return new Fault(place.line(), place.start() + 1, subject, reason, forms);
  }

  /** Returns the forms that the text could have, or none if that is not the trouble. */
  public List<Form> forms() {
    return List.of(forms);
  }
}
