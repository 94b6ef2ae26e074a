package dev.gridpuzzle.format;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A game as it is saved: the puzzle, the moves with those taken back, pencil marks, and how the
 * puzzle was generated. The text holds no solution, and is loaded by replaying the moves. Every
 * later release opens it. Lines that start with {@code #} are passed over, so a game can keep data
 * of its own there.
 *
 * @param <S> the game's states
 * @param <M> the game's moves
 */
public final class SavedGame<S extends GameState<S, M>, M extends Move> {
  /** How a puzzle was generated. Its size and start cell are in the puzzle itself. */
  record Origin(long seed, Difficulty difficulty) {}

  private final SaveCodec<S, M> codec;
  private final History<S, M> history;
  private final PencilMarks marks;
  private final Notation notation;
  private final @Nullable Origin origin;

  SavedGame(
      SaveCodec<S, M> codec,
      History<S, M> history,
      PencilMarks marks,
      Notation notation,
      @Nullable Origin origin) {
    this.codec = codec;
    this.history = history;
    this.marks = marks;
    this.notation = requireNonNull(notation, "notation");
    this.origin = origin;
  }

  /**
   * Begins a trail.
   *
   * @param puzzle the puzzle
   * @return a game without moves or marks
   */
  public static SavedGame<TrailState, TrailMove> of(TrailPuzzle puzzle) {
    History<TrailState, TrailMove> start = History.of(TrailState.of(puzzle));
    return new SavedGame<>(SaveCodec.TRAIL, start, PencilMarks.none(), Notation.NUMBERS, null);
  }

  /**
   * Begins a game of Micro Sudoku.
   *
   * @param puzzle the deal
   * @return a game without moves or marks
   */
  public static SavedGame<SudokuState, SudokuMove> of(SudokuPuzzle puzzle) {
    History<SudokuState, SudokuMove> start = History.of(SudokuState.of(puzzle));
    return new SavedGame<>(SaveCodec.SUDOKU, start, PencilMarks.none(), Notation.NUMBERS, null);
  }

  /**
   * Begins a generated trail.
   *
   * @param generated the puzzle
   * @return a game without moves or marks, which remembers the seed and grade
   */
  public static SavedGame<TrailState, TrailMove> ofTrail(Generated<TrailPuzzle> generated) {
    return of(generated.puzzle()).withOrigin(generated.seed(), generated.difficulty());
  }

  /**
   * Begins a generated game of Micro Sudoku.
   *
   * @param generated the deal
   * @return a game without moves or marks, which remembers the seed and grade
   */
  public static SavedGame<SudokuState, SudokuMove> ofSudoku(Generated<SudokuPuzzle> generated) {
    return of(generated.puzzle()).withOrigin(generated.seed(), generated.difficulty());
  }

  /**
   * Loads a trail.
   *
   * @param text what {@link #text} wrote
   * @return the game
   * @throws PuzzleFormatException if the text holds anything else, is cut short, comes from a newer
   *     format, or has a move that breaks a rule
   */
  public static SavedGame<TrailState, TrailMove> parseTrail(String text) {
    return PuzzleReader.parse(text, Content.SavedTrail.class, "a saved trail").game();
  }

  /**
   * Loads a game of Micro Sudoku.
   *
   * @param text what {@link #text} wrote
   * @return the game
   * @throws PuzzleFormatException if the text holds anything else, is cut short, comes from a newer
   *     format, or has a move that breaks a rule
   */
  public static SavedGame<SudokuState, SudokuMove> parseSudoku(String text) {
    return PuzzleReader.parse(text, Content.SavedSudoku.class, "saved Micro Sudoku").game();
  }

  /** {@return the game's moves and states} */
  public History<S, M> history() {
    return history;
  }

  /** {@return the player's notes} */
  public PencilMarks marks() {
    return marks;
  }

  /** {@return how the player sees the numbers; {@link Notation#NUMBERS} unless chosen} */
  public Notation notation() {
    return notation;
  }

  /** {@return the puzzle's seed, if it was generated} */
  public OptionalLong seed() {
    return origin == null ? OptionalLong.empty() : OptionalLong.of(origin.seed());
  }

  /** {@return the puzzle's grade, if it was generated} */
  public Optional<Difficulty> difficulty() {
    return origin == null ? Optional.empty() : Optional.of(origin.difficulty());
  }

  /**
   * Plays a move, as {@link History#play} does.
   *
   * @param move the move to try
   * @return the game with the move added, or the first rule that the move breaks
   */
  public MoveResult<SavedGame<S, M>> play(M move) {
    return history.play(move).map(this::withHistory);
  }

  /**
   * Replaces the moves, as after an undo.
   *
   * @param history a history that begins where this game's does, at the start of its puzzle
   * @return the changed game
   * @throws IllegalArgumentException if the history begins anywhere else
   */
  public SavedGame<S, M> withHistory(History<S, M> history) {
    if (!history.start().equals(this.history.start())) {
      throw new IllegalArgumentException("The history does not begin at this puzzle's start");
    }
    return new SavedGame<>(codec, history, marks, notation, origin);
  }

  /**
   * Replaces the pencil marks.
   *
   * @param marks marks of this game's numbers, in its cells
   * @return the changed game
   * @throws IllegalArgumentException if a mark's cell or number is out of range
   */
  public SavedGame<S, M> withMarks(PencilMarks marks) {
    for (Cell cell : marks.cells()) {
      for (int number : marks.at(cell)) {
        if (!canMark(cell, number)) {
          throw new IllegalArgumentException("This game has no mark " + number + " in " + cell);
        }
      }
    }
    return new SavedGame<>(codec, history, marks, notation, origin);
  }

  boolean canMark(Cell cell, int number) {
    S state = history.state();
    return state.board().contains(cell) && number >= 1 && number <= codec.lastNumber(state);
  }

  /**
   * Records how the player sees the numbers.
   *
   * @param notation the notation
   * @return the changed game
   * @throws IllegalArgumentException for letters, unless this is a trail up to 5x5
   */
  public SavedGame<S, M> withNotation(Notation notation) {
    if (notation == Notation.LETTERS && !takesLetters()) {
      throw new IllegalArgumentException("Only a trail up to 5x5 is played in letters");
    }
    return new SavedGame<>(codec, history, marks, notation, origin);
  }

  boolean takesLetters() {
    return codec.kind() == PuzzleKind.TRAIL
        && Notation.LETTERS.reaches(codec.lastNumber(history.state()));
  }

  /** The origin is a label: loading never generates. */
  SavedGame<S, M> withOrigin(long seed, Difficulty difficulty) {
    Origin label = new Origin(seed, difficulty);
    return new SavedGame<>(codec, history, marks, notation, label);
  }

  /**
   * Writes the game in the current version of the format.
   *
   * @return lines of ASCII
   * @throws IllegalStateException if the text would pass 1 MiB, which takes some 80,000 moves, and
   *     so could not be loaded
   */
  public String text() {
    return SaveWriter.write(this, codec);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SavedGame<?, ?> that
        && history.equals(that.history)
        && marks.equals(that.marks)
        && notation == that.notation
        && Objects.equals(origin, that.origin);
  }

  @Override
  public int hashCode() {
    return Objects.hash(history, marks, notation, origin);
  }

  @Override
  public String toString() {
    return "SavedGame[" + history + "]";
  }
}
