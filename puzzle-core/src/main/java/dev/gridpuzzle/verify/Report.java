package dev.gridpuzzle.verify;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.words.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A verdict, with whatever else there is to tell of the board. */
public final class Report implements Message {
  /** Gathers the facts. Nothing changes them once a report has been built. */
  static final class Builder {
    @Nullable String id;
    @Nullable Difficulty difficulty;
    @Nullable Board solution;
    @Nullable Board board;
    List<RuleViolation> violations = List.of();
    OptionalInt minPasses = OptionalInt.empty();
    OptionalInt effort = OptionalInt.empty();
    OptionalInt level = OptionalInt.empty();

    Report build(Verdict verdict, Message message) {
      return new Report(verdict, message, this, null);
    }
  }

  private final Verdict verdict;
  private final Message message;
  private final Builder facts;
  private final @Nullable Variant otherVariant;

  private Report(Verdict verdict, Message message, Builder facts, @Nullable Variant otherVariant) {
    this.otherVariant = otherVariant;
    this.verdict = verdict;
    this.message = message;
    this.facts = facts;
  }

  /** Returns this report with one more sentence. */
  Report adding(Message sentence) {
    return suggesting(otherVariant, sentence);
  }

  Report suggesting(@Nullable Variant variant, Message sentence) {
    return new Report(verdict, Phrase.sentences(List.of(message, sentence)), facts, variant);
  }

  /**
   * {@return a variant under which a grid that was only assumed to be a hidoku has one solution}
   */
  public Optional<Variant> otherVariant() {
    return Optional.ofNullable(otherVariant);
  }

  /** {@return the verdict} */
  public Verdict verdict() {
    return verdict;
  }

  /** {@return the reasons in English, on one line} */
  public String message() {
    return in(Language.english());
  }

  /** {@return the {@link #message} in any language} */
  @Override
  public String in(Language language, Notation notation) {
    return message.in(language, notation);
  }

  /** {@return the one-line id of the puzzle, for a legal puzzle or saved game} */
  public Optional<String> id() {
    return Optional.ofNullable(facts.id);
  }

  /** {@return the grade of a unique trail or a winnable deal} */
  public Optional<Difficulty> difficulty() {
    return Optional.ofNullable(facts.difficulty);
  }

  /** {@return the effort of a unique trail, as {@code TrailAnalysis} gives it} */
  public OptionalInt effort() {
    return facts.effort;
  }

  /** {@return the level of a unique trail of up to 400 cells, from 1 to 10} */
  public OptionalInt level() {
    return facts.level;
  }

  /** {@return a full board that wins from here, if one was found; a trail's inner grid} */
  public Optional<Board> solution() {
    return Optional.ofNullable(facts.solution);
  }

  /** {@return the inner grid of a saved game, a 3x3 board or a full grid; empty for a puzzle} */
  public Optional<Board> board() {
    return Optional.ofNullable(facts.board);
  }

  /** {@return the rules that an illegal board breaks; none for any other} */
  public List<RuleViolation> violations() {
    return facts.violations;
  }

  /** {@return the fewest passes that win a deal, or that a saved game still needs} */
  public OptionalInt minPasses() {
    return facts.minPasses;
  }

  private List<Object> fields() {
    return List.of(
        verdict,
        message(),
        id(),
        difficulty(),
        solution(),
        board(),
        violations(),
        minPasses(),
        effort());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Report that && fields().equals(that.fields());
  }

  @Override
  public int hashCode() {
    return fields().hashCode();
  }

  /** {@return the verdict's label and the message} */
  @Override
  public String toString() {
    return verdict.label() + ": " + message();
  }
}
