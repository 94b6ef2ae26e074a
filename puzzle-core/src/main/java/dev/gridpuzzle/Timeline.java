package dev.gridpuzzle;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A {@link History} and its {@link PencilMarks} in one order of undo: each change is a move, a
 * change of marks, or both at once. Two are equal if their starts, marks and changes are.
 *
 * @param <S> the game's states
 * @param <M> the game's moves
 */
public final class Timeline<S extends GameState<S, M>, M extends Move> {
  /**
   * What one undo takes back.
   *
   * @param <M> the game's moves
   * @param move the move, or empty if only marks changed
   * @param toggled the marks that were added or removed
   */
  public record Change<M>(Optional<M> move, PencilMarks toggled) {
    /**
     * Describes a change.
     *
     * @param move the move, or empty if only marks changed
     * @param toggled the marks that were added or removed
     */
    public Change {
      requireNonNull(move, "move");
      requireNonNull(toggled, "toggled");
    }
  }

  /** A stack of changes. The history may have further moves below it, which toggled no marks. */
  private record Link(boolean isMove, PencilMarks toggled, @Nullable Link below) {
    Link onto(@Nullable Link stack) {
      return new Link(isMove, toggled, stack);
    }
  }

  /** Stands for such a move, once the stack is used up. */
  private static final Link BARE_MOVE = new Link(true, PencilMarks.none(), null);

  private final History<S, M> history;
  private final PencilMarks marks;
  private final @Nullable Link done;
  private final @Nullable Link undone;

  private Timeline(
      History<S, M> history, PencilMarks marks, @Nullable Link done, @Nullable Link undone) {
    this.history = requireNonNull(history, "history");
    this.marks = requireNonNull(marks, "marks");
    this.done = done;
    this.undone = undone;
  }

  /**
   * {@return a timeline that begins at a history and some marks}
   *
   * @param <S> the game's states
   * @param <M> the game's moves
   * @param history the moves so far, each of which becomes a change
   * @param marks the marks, which undoing those moves leaves as they are
   */
  public static <S extends GameState<S, M>, M extends Move> Timeline<S, M> of(
      History<S, M> history, PencilMarks marks) {
    return new Timeline<>(history, marks, null, null);
  }

  /** {@return the moves and states alone} */
  public History<S, M> history() {
    return history;
  }

  /** {@return the current marks} */
  public PencilMarks marks() {
    return marks;
  }

  /**
   * Plays a move and toggles marks, as one change. It forgets the changes taken back.
   *
   * @param move the move to try
   * @param toggled the marks to add where they are missing, and to remove where they are there
   * @return the longer timeline, or the first rule that the move breaks
   */
  public MoveResult<Timeline<S, M>> play(M move, PencilMarks toggled) {
    PencilMarks after = marks.toggleAll(toggled);
    return history
        .play(move)
        .map(next -> new Timeline<>(next, after, new Link(true, toggled, done), null));
  }

  /**
   * Toggles marks, as one change. It forgets the changes taken back.
   *
   * @param toggled the marks to add where they are missing, and to remove where they are there
   * @return the longer timeline, or this one if there is nothing to toggle
   */
  public Timeline<S, M> toggle(PencilMarks toggled) {
    return toggled.isEmpty()
        ? this
        : new Timeline<>(
            history.withoutRedo(), marks.toggleAll(toggled), new Link(false, toggled, done), null);
  }

  /**
   * {@return a copy with other marks but no change to undo, as when loading a game}
   *
   * @param marks the marks after the changes so far
   */
  public Timeline<S, M> withMarks(PencilMarks marks) {
    return new Timeline<>(history, marks, done, undone);
  }

  /** {@return true if there is a change to take back} */
  public boolean canUndo() {
    return done != null || history.canUndo();
  }

  /** {@return the timeline with the last change taken back, or this one if there is none} */
  public Timeline<S, M> undo() {
    if (!canUndo()) {
      return this;
    }
    Link last = done == null ? BARE_MOVE : done;
    History<S, M> earlier = last.isMove ? history.undo() : history;
    return new Timeline<>(earlier, marks.toggleAll(last.toggled), last.below, last.onto(undone));
  }

  /** {@return true if there is a change taken back that can be made again} */
  public boolean canRedo() {
    return undone != null || history.canRedo();
  }

  /** {@return the timeline with the last undo reversed, or this one if there is none} */
  public Timeline<S, M> redo() {
    if (!canRedo()) {
      return this;
    }
    Link next = undone == null ? BARE_MOVE : undone;
    History<S, M> later = next.isMove ? history.redo() : history;
    return new Timeline<>(later, marks.toggleAll(next.toggled), next.onto(done), next.below);
  }

  /** {@return the changes that led here, oldest first} */
  public List<Change<M>> changes() {
    List<M> newestFirst = new ArrayList<>(history.moves());
    Collections.reverse(newestFirst);
    List<Change<M>> changes = fromTheTop(done, newestFirst);
    Collections.reverse(changes);
    return List.copyOf(changes);
  }

  /** {@return the changes taken back, in the order in which {@link #redo} would make them} */
  public List<Change<M>> undoneChanges() {
    return List.copyOf(fromTheTop(undone, history.undoneMoves()));
  }

  private List<Change<M>> fromTheTop(@Nullable Link stack, List<M> moves) {
    List<Change<M>> changes = new ArrayList<>();
    Iterator<M> move = moves.iterator();
    for (Link link = stack; link != null; link = link.below) {
      changes.add(
          new Change<>(link.isMove ? Optional.of(move.next()) : Optional.empty(), link.toggled));
    }
    while (move.hasNext()) {
      changes.add(new Change<>(Optional.of(move.next()), PencilMarks.none()));
    }
    return changes;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (other == this) {
      return true;
    }
    return other instanceof Timeline<?, ?> that
        && history.start().equals(that.history.start())
        && marks.equals(that.marks)
        && changes().equals(that.changes())
        && undoneChanges().equals(that.undoneChanges());
  }

  @Override
  public int hashCode() {
    return Objects.hash(history, marks);
  }

  @Override
  public String toString() {
    return "Timeline[" + history + ", " + marks + "]";
  }
}
