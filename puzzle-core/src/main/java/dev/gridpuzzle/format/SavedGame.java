package dev.gridpuzzle.format;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.Timeline;
import dev.gridpuzzle.format.save.Details;
import dev.gridpuzzle.format.save.Opened;
import dev.gridpuzzle.format.save.SaveCodec;
import dev.gridpuzzle.format.save.SaveReader;
import dev.gridpuzzle.format.save.SaveWriter;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * A game as it is saved: the puzzle, the moves and pencil marks with those taken back, how the
 * puzzle was generated, the time played, the help used, and a game's own notes. The text holds no
 * solution, and is loaded by replaying the moves. Every later release opens it.
 *
 * <p>Lines that start with {@code #} mean nothing to the game. They are kept as {@link #comments}.
 *
 * <p>Loading checks every move against the rules, but a player can edit the seed, grade, time and
 * hints unnoticed. To accept a win, ask {@code Verifier.isWin}.
 *
 * @param <S> the game's states
 * @param <M> the game's moves
 */
public final class SavedGame<S extends GameState<S, M>, M extends Move> {
  /** Release 1.1.0 keeps notes that it does not know, and its page already wrote this one. */
  private static final String SAW_SOLUTION = "web.saw-solution";

  private final SaveCodec<M> codec;
  private final Timeline<S, M> timeline;
  private final Details details;

  SavedGame(SaveCodec<M> codec, Timeline<S, M> timeline, Details details) {
    this.codec = codec;
    this.timeline = timeline;
    this.details = details;
  }

  private static <S extends GameState<S, M>, M extends Move> SavedGame<S, M> begin(
      SaveCodec<M> codec, S start) {
    return new SavedGame<>(codec, Timeline.of(History.of(start), PencilMarks.none()), Details.NONE);
  }

  /**
   * {@return a new game of a trail, without moves or marks}
   *
   * @param puzzle the puzzle
   */
  public static SavedGame<TrailState, TrailMove> of(TrailPuzzle puzzle) {
    TrailState start = TrailState.of(puzzle);
    return begin(SaveCodec.of(start), start);
  }

  /**
   * {@return a new game of Micro Sudoku, without moves or marks}
   *
   * @param puzzle the deal
   */
  public static SavedGame<SudokuState, SudokuMove> of(SudokuPuzzle puzzle) {
    SudokuState start = SudokuState.of(puzzle);
    return begin(SaveCodec.of(start), start);
  }

  /**
   * {@return a new game of a generated trail, which remembers the seed and grade}
   *
   * @param generated the puzzle
   */
  public static SavedGame<TrailState, TrailMove> ofTrail(Generated<TrailPuzzle> generated) {
    return of(generated.puzzle()).withOrigin(generated, null);
  }

  /**
   * {@return a new game of a generated deal, which remembers the seed and grade}
   *
   * @param generated the deal
   */
  public static SavedGame<SudokuState, SudokuMove> ofSudoku(Generated<SudokuPuzzle> generated) {
    return of(generated.puzzle()).withOrigin(generated, null);
  }

  /**
   * {@return a new game of a seed's trail, which remembers the seed, grade and options}
   *
   * @param generator the options
   * @param seed any number
   */
  public static SavedGame<TrailState, TrailMove> ofTrail(TrailGenerator generator, long seed) {
    Generated<TrailPuzzle> made = generator.generate(seed);
    return of(made.puzzle()).withOrigin(made, generator.options());
  }

  /**
   * {@return a new game of a seed's deal, which remembers the seed, grade and options}
   *
   * @param generator the options
   * @param seed any number
   */
  public static SavedGame<SudokuState, SudokuMove> ofSudoku(SudokuGenerator generator, long seed) {
    Generated<SudokuPuzzle> made = generator.generate(seed);
    return of(made.puzzle()).withOrigin(made, generator.options());
  }

  /**
   * {@return the game of a trail on a {@linkplain TrailPuzzle#isSmallSquare small square} that a
   * text holds} {@link #parseAnyTrail} takes any board.
   *
   * @param text what {@link #text} wrote
   * @throws PuzzleFormatException if the text holds anything else, is cut short, comes from a newer
   *     format, or has a move that breaks a rule
   */
  public static SavedGame<TrailState, TrailMove> parseTrail(String text) {
    return parse(text, false, Content.SavedTrail.class, "read.not-saved-trail").game();
  }

  /**
   * {@return the game of a trail on any board that a text holds}
   *
   * @param text what {@link #text} wrote
   * @throws PuzzleFormatException if the text holds anything else, is cut short, comes from a newer
   *     format, or has a move that breaks a rule
   */
  public static SavedGame<TrailState, TrailMove> parseAnyTrail(String text) {
    return parse(text, true, Content.SavedTrail.class, "read.not-saved-trail").game();
  }

  /**
   * {@return the game of Micro Sudoku that a text holds}
   *
   * @param text what {@link #text} wrote
   * @throws PuzzleFormatException if the text holds anything else, is cut short, comes from a newer
   *     format, or has a move that breaks a rule
   */
  public static SavedGame<SudokuState, SudokuMove> parseSudoku(String text) {
    return parse(text, true, Content.SavedSudoku.class, "read.not-saved-sudoku").game();
  }

  private static <C extends Content> C parse(
      String text, boolean anyBoard, Class<C> type, String refusal) {
    Opened opened = PuzzleFormatException.translating(() -> SaveReader.read(text, anyBoard));
    return Contents.require(Contents.ofSave(opened), type, 1, refusal);
  }

  /** {@return the game's moves and states} */
  public History<S, M> history() {
    return timeline.history();
  }

  /** {@return the player's pencil marks} */
  public PencilMarks marks() {
    return timeline.marks();
  }

  /** {@return the moves and the changes of marks, in their one order of undo} */
  public Timeline<S, M> timeline() {
    return timeline;
  }

  /** {@return how the player sees the numbers; {@link Notation#NUMBERS} unless chosen} */
  public Notation notation() {
    return details.notation();
  }

  /** {@return the puzzle's seed, if it was generated} */
  public OptionalLong seed() {
    Details.Origin origin = details.origin();
    return origin == null ? OptionalLong.empty() : OptionalLong.of(origin.seed());
  }

  /** {@return the puzzle's grade, if it was generated} */
  public Optional<Difficulty> difficulty() {
    return Optional.ofNullable(details.origin()).map(Details.Origin::difficulty);
  }

  /** {@return the puzzle's {@link Generated#label}, if it was generated} */
  public Optional<String> label() {
    return Optional.ofNullable(details.origin()).map(Details.Origin::label);
  }

  /** {@return the trail's level, if it was generated at one} */
  public OptionalInt level() {
    Details.Origin origin = details.origin();
    return origin == null ? OptionalInt.empty() : origin.level();
  }

  /**
   * {@return the options of the game's generator, if it had one, so that a game can offer another
   * such puzzle} {@link TrailGenerator#parse} or {@link SudokuGenerator#parse} reads them.
   */
  public Optional<String> options() {
    return Optional.ofNullable(details.origin()).map(Details.Origin::options);
  }

  /** {@return the time played in milliseconds; 0 unless a game has recorded it} */
  public long millisPlayed() {
    return details.millisPlayed();
  }

  /** {@return how many hints the player asked for; 0 unless a game has recorded it} */
  public int hintsUsed() {
    return details.hintsUsed();
  }

  /** {@return true if the player was shown the solution before the game was over} */
  public boolean sawSolution() {
    return "yes".equals(notes().get(SAW_SOLUTION));
  }

  /** {@return the notes, in the order of their keys: a game's own, and that of a seen solution} */
  public Map<String, String> notes() {
    return details.notes();
  }

  /** {@return the comments of the text that was loaded, each with its leading # or //} */
  public List<String> comments() {
    return details.comments();
  }

  /**
   * {@return the game after a move, or the first rule that it breaks, as in {@link History#play}}
   *
   * @param move the move to try
   */
  public MoveResult<SavedGame<S, M>> play(M move) {
    return timeline
        .play(move, PencilMarks.none())
        .map(next -> new SavedGame<>(codec, next, details));
  }

  /**
   * {@return a copy with other moves, as after an undo} The marks stay, but their changes can no
   * longer be undone.
   *
   * @param history a history that begins where this game's does, at the start of its puzzle
   * @throws IllegalArgumentException if the history begins anywhere else
   */
  public SavedGame<S, M> withHistory(History<S, M> history) {
    return withTimeline(Timeline.of(history, marks()));
  }

  /**
   * {@return a copy with other pencil marks, in a way that cannot be undone}
   *
   * @param marks marks of this game's numbers, in its cells
   * @throws IllegalArgumentException if a mark's cell or number is out of range, or a link joins
   *     cells that do not touch in a trail
   */
  public SavedGame<S, M> withMarks(PencilMarks marks) {
    return withTimeline(Timeline.of(history(), marks));
  }

  /**
   * {@return a copy with other moves and marks}
   *
   * @param timeline a timeline that begins at the start of this game's puzzle
   * @throws IllegalArgumentException if it begins anywhere else, or a mark's cell or number is out
   *     of range
   */
  public SavedGame<S, M> withTimeline(Timeline<S, M> timeline) {
    if (!timeline.history().start().equals(history().start())) {
      throw new IllegalArgumentException("The history does not begin at this puzzle's start");
    }
    codec.requireMarks(timeline.marks());
    return new SavedGame<>(codec, timeline, details);
  }

  /**
   * {@return a copy that records how the player sees the numbers}
   *
   * @param notation the notation
   * @throws IllegalArgumentException for letters, unless this is a trail of up to 25 cells
   */
  public SavedGame<S, M> withNotation(Notation notation) {
    if (requireNonNull(notation, "notation") == Notation.LETTERS && !codec.takesLetters()) {
      throw new IllegalArgumentException("Only a trail of up to 25 cells is played in letters");
    }
    return with(details.withNotation(notation));
  }

  /**
   * {@return a copy that records the time played} The core has no clock, so a game measures it.
   *
   * @param millis the whole time so far, in milliseconds
   * @throws IllegalArgumentException if the time is negative
   */
  public SavedGame<S, M> withMillisPlayed(long millis) {
    return with(details.withMillisPlayed(millis));
  }

  /**
   * {@return a copy that records how many hints the player asked for}
   *
   * @param count the whole count so far
   * @throws IllegalArgumentException if the count is negative
   */
  public SavedGame<S, M> withHintsUsed(int count) {
    return with(details.withHintsUsed(count));
  }

  /**
   * {@return a copy that records that the player was shown the solution} A {@code Session} does so
   * itself. The record is the note {@code web.saw-solution}.
   */
  public SavedGame<S, M> withSolutionSeen() {
    return withNote(SAW_SOLUTION, "yes");
  }

  /**
   * {@return a copy with a note of your game's own, which replaces one with the same key}
   *
   * @param key ASCII letters, digits, dots, dashes and underscores, such as {@code mygame.stars};
   *     keys that start with {@code web.} are reserved for this library and its page
   * @param value any text, which is loaded back exactly
   * @throws IllegalArgumentException if the key is empty or holds another character
   */
  public SavedGame<S, M> withNote(String key, String value) {
    return with(details.withNote(key, value));
  }

  /**
   * {@return a copy without a note}
   *
   * @param key any key
   */
  public SavedGame<S, M> withoutNote(String key) {
    return with(details.withoutNote(key));
  }

  private SavedGame<S, M> withOrigin(Generated<?> made, @Nullable String options) {
    Details.Origin origin =
        new Details.Origin(made.seed(), made.difficulty(), made.level(), options);
    return with(details.withOrigin(origin));
  }

  private SavedGame<S, M> with(Details changed) {
    return new SavedGame<>(codec, timeline, changed);
  }

  /**
   * {@return the game in the earliest version of the format, from 2, that holds it} It is lines of
   * ASCII, except for any other characters in the {@link #comments}.
   *
   * @throws IllegalStateException if the text would pass 1 MiB, which takes some 80,000 moves, and
   *     so could not be loaded
   * @throws IllegalArgumentException if a change in the timeline toggles a mark that is out of
   *     range
   */
  public String text() {
    return SaveWriter.write(codec, timeline, details);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SavedGame<?, ?> that
        && timeline.equals(that.timeline)
        && details.equals(that.details);
  }

  @Override
  public int hashCode() {
    return Objects.hash(timeline, details);
  }

  @Override
  public String toString() {
    return "SavedGame[" + history() + "]";
  }
}
